// MirrorwindCandidates: what the pixels between a cell and the three above and to its right may hit. The row above
// the grid holds a copy of MirrorwindState, for the last pass and for the next frame.

const vec2 CANDIDATES_SIZE = GRID_TARGET_SIZE + vec2(0.0, 1.0);
const float STATE_COPY_ROW = GRID_TARGET_SIZE.y;

struct Candidates
{
    vec3 firstPlane;
    float planes; // 0 for none. Otherwise FIRST_PLANE, plus a bit for each neighbour that found another one
    vec4 trustInGlossy; // 0 or 1 at each corner: whether a pixel that finds no hit should show the grid's colour
    bool isIdle; // no cell nearby reflects
    int kind; // of the cell's own material
    bool isMixed; // the other corners have another
};

const float RIGHT_PLANE = 1.0;
const float ABOVE_PLANE = 2.0;
const float ACROSS_PLANE = 4.0;
const float FIRST_PLANE = 8.0;
const vec4 TRUST_BITS = vec4(16.0, 32.0, 64.0, 128.0);

const float IDLE_BIT = 256.0;
const float MIXED_BIT = 512.0;
const float FIRST_KIND_BIT = 1024.0;

vec4 packCandidates(Candidates candidates)
{
    float material = dot(vec3(candidates.isIdle, candidates.isMixed, candidates.kind),
                         vec3(IDLE_BIT, MIXED_BIT, FIRST_KIND_BIT));
    return vec4(candidates.firstPlane, candidates.planes + dot(candidates.trustInGlossy, TRUST_BITS) + material);
}

Candidates unpackCandidates(vec4 texel)
{
    return Candidates(texel.xyz, mod(texel.w, TRUST_BITS.x), step(0.5, fract(texel.w * (0.5 / TRUST_BITS))),
                      mod(texel.w, MIXED_BIT) >= IDLE_BIT, int(texel.w / FIRST_KIND_BIT),
                      mod(texel.w, FIRST_KIND_BIT) >= MIXED_BIT);
}

Candidates readCandidates(sampler2D candidates, vec2 cell)
{
    return unpackCandidates(TEXEL(candidates, cell, CANDIDATES_SIZE));
}

vec2 cellBelowLeftOf(vec2 pixel)
{
    return floor(cellOfPixel(pixel) - 0.499) + 0.5;
}

vec4 readStateCopy(sampler2D candidates, int slot)
{
    return TEXEL(candidates, vec2(slot, STATE_COPY_ROW), CANDIDATES_SIZE);
}
