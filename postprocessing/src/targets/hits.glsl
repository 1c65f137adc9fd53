// MirrorwindHits: what each cell's ray found.

const int NOT_TRACED = 0;
const int ESCAPED = 1;
const int LOST = 2; // it went behind something much nearer, and what it met there is unknown
const int HIDDEN = 3; // it hit a thing's far side, and `pixel` stands in for that
const int FOUND = 4;

struct Hit
{
    int kind;
    vec3 plane; // nearness = dot(plane, (x, y, 1))
    vec2 pixel;
    vec2 unseen; // the least and the most nearness that a lost ray had while it was out of sight
};

Hit noHit(int kind)
{
    return Hit(kind, vec3(0.0), vec2(0.0), vec2(0.0));
}

float nearnessOf(Hit hit)
{
    return planeAt(hit.plane, hit.pixel);
}

const float PIXEL_CODES = 4096.0; // on each axis of the searched area, so that both fit one float

vec2 pixelsPerCode()
{
    return (omw.resolution + 2.0 * searchMargin()) / (PIXEL_CODES - 1.0);
}

// The plane, and in w the pixel, negative if it stands in. With no pixel: the kind, `unseen` and 0.
vec4 packHit(Hit hit)
{
    if (hit.kind < HIDDEN)
        return vec4(hit.kind, hit.unseen, 0.0);
    vec2 code = clamp(floor((hit.pixel + searchMargin()) / pixelsPerCode()), 0.0, PIXEL_CODES - 2.0);
    return vec4(hit.plane, (code.y * PIXEL_CODES + code.x + 1.0) * (hit.kind == FOUND ? 1.0 : -1.0));
}

Hit unpackHit(vec4 texel)
{
    float code = abs(texel.w) - 1.0;
    float row = floor(code / PIXEL_CODES);
    vec2 pixel = (vec2(code - row * PIXEL_CODES, row) + 0.5) * pixelsPerCode() - searchMargin();
    int kind = texel.w > 0.0 ? FOUND : texel.w < 0.0 ? HIDDEN : int(texel.x);
    return Hit(kind, texel.xyz, pixel, texel.yz);
}

Hit readHit(sampler2D hits, vec2 cell)
{
    return unpackHit(readCell(hits, clampToGrid(cell)));
}
