// MirrorwindAtlas holds the grid's 8-bit pictures, one above another, because a pass can read only three targets.
// A pass that writes one tile can read none.

const float GLOSSY_TILE = 0.0; // a Glossy
const float GUESS_TILE = 1.0; // a Guess
const float AMBIENCE_TILE = 2.0; // the colour that a ray sees if it finds nothing
const float GLINT_TILE = 3.0; // the colour that lamps and the sun add
const float ENGINE_WATER_TILE = 4.0; // an EngineReflection
const float RECALLED_TILE = 5.0; // a Recalled
const float KIND_TILE = 6.0; // a material's number
const vec2 ATLAS_SIZE = GRID_TARGET_SIZE * vec2(1.0, 7.0);

float bottomOf(float tile)
{
    return tile * GRID_TARGET_SIZE.y;
}

Area tileArea(float tile, bool isWanted)
{
    return Area(bottomOf(tile), gridSize() * float(isWanted), ATLAS_SIZE);
}

vec4 readTile(sampler2D atlas, float tile, vec2 cell)
{
    return omw_Texture2D(atlas, (cell + vec2(0.0, bottomOf(tile))) / ATLAS_SIZE);
}

vec4 packKind(int kind)
{
    return vec4(float(kind) / 255.0);
}

int readKind(sampler2D atlas, vec2 cell)
{
    return MIRRORWIND_MATERIALS == 1 ? int(255.0 * readTile(atlas, KIND_TILE, cell).r + 0.5) : MIRRORWIND_UNKNOWN;
}

// A reflection at the grid's size. MirrorwindRays and MirrorwindAccumulated hold these too.
struct Glossy
{
    vec3 colour;
    float closeness; // see Path; 0 where nothing reflects
};

const float SKY_CLOSENESS = 0.01;

vec4 packGlossy(Glossy glossy)
{
    return vec4(glossy.colour, glossy.closeness);
}

Glossy unpackGlossy(vec4 texel)
{
    return Glossy(texel.rgb, texel.a);
}

// What the ground is taken to be made of. All are from 0 to 1.
struct Guess
{
    float polish; // 0 for cloth and grass
    float hollowness; // how early a puddle gathers here
    float exposure; // to rain; 0 under a roof
    float brightness; // the mean of the ground nearby
    float cover; // between cells, the share of them that is ground
};

const Guess NO_GROUND = Guess(0.0, 0.0, 1.0, 0.0, 0.0);

// One channel runs from sheltered through wet to flooded. No puddle gathers at less hollowness than the lowest shore.
const float LOWEST_SHORE = 0.3;

// Each is weighted by the cover, so that a wall or a leg leaves no halo when cells are blended.
vec4 packGuess(Guess guess)
{
    float wetness = guess.exposure * max(guess.hollowness, LOWEST_SHORE);
    return vec4(guess.polish, wetness, sqrt(guess.brightness), 1.0) * guess.cover;
}

Guess unpackGuess(vec4 texel)
{
    vec3 values = min(texel.rgb / max(texel.a, 1e-3), 1.0);
    float exposure = texel.a > 0.0 ? min(values.g / (LOWEST_SHORE - 0.01), 1.0) : 1.0;
    return Guess(values.r, values.g, exposure, values.b * values.b, texel.a);
}

// The remembered thing that a ray meets beyond the screen.
struct Recalled
{
    vec3 colour;
    float trust;
};

const Recalled NOTHING_RECALLED = Recalled(vec3(0.0), 0.0);

vec4 packRecalled(Recalled recalled)
{
    return vec4(recalled.colour, 1.0) * recalled.trust;
}

Recalled readRecalled(sampler2D atlas, vec2 cell)
{
    vec4 texel = hasMemory() ? readTile(atlas, RECALLED_TILE, cell) : vec4(0.0);
    return Recalled(texel.rgb / max(texel.a, 1e-3), texel.a);
}

// What a cell's ray sees if the screen holds nothing for it.
vec3 backdropOf(sampler2D atlas, vec2 cell, Recalled recalled)
{
    return mix(readTile(atlas, AMBIENCE_TILE, cell).rgb, recalled.colour, recalled.trust);
}

// What the engine's water shader has reflected, as it tells under "mirrorwind play".
struct EngineReflection
{
    vec3 colour;
    float unevenness; // how far the colour strays nearby; 1 where it is not known
};

vec4 packEngineReflection(EngineReflection reflection)
{
    return vec4(reflection.colour, reflection.unevenness);
}

EngineReflection unpackEngineReflection(vec4 texel)
{
    return EngineReflection(texel.rgb, texel.a);
}
