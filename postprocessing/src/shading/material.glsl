// What a pixel or a cell is made of. Both the rays and the last pass ask here.

const int VIEW_FINAL = 0;
const int VIEW_MIRROR = 1;
const int VIEW_NORMALS = 2;
const int VIEW_CONFIDENCE = 3;
const int VIEW_REFLECTION = 4;
const int VIEW_MATERIALS = 5;

// Levelness is the cosine of a slope. Each range runs from no reflection to all of it.
const vec2 FLOOR_LEVELNESS = vec2(0.94, 0.985); // 20 to 10 degrees
const vec2 GROUND_LEVELNESS = vec2(0.75, 0.92); // 41 to 23 degrees
const float WET_ROUGHNESS = 0.04;
// Nine rays fill the blur of a smoother surface, so they stay as they are and nothing can flicker.
const float ROUGHNESS_NEEDING_NEW_RAYS = 0.055;
const float WOOD_POLISH = 0.55;
const float STONE_POLISH = 0.7;
const float WET_WALL_GLEAM = 0.6;
const float PUDDLE_SHORE_WIDTH = 0.05; // in hollowness

struct Material
{
    vec3 viewNormal;
    float strength; // of the reflection; 0 for none
    float roughness; // GGX alpha
    float liquid; // 1 for water and puddles, which lie level and are smooth
};

bool isMirrorView()
{
    return uView == VIEW_MIRROR;
}

bool showsEverySurface()
{
    return isMirrorView() || uView == VIEW_NORMALS;
}

float groundStrength(State state)
{
    return mix(uRain * state.soak, uFloors, indoors()) * float(!omw.isUnderwater);
}

// Whether anything but water can reflect in this frame.
bool solidsMayReflect(State state)
{
    float materials = float(MIRRORWIND_MATERIALS) * uMaterials * float(!omw.isUnderwater);
    return float(showsEverySurface()) + groundStrength(state) + materials > 0.0;
}

// Whether a surface reflects even where it is not ground.
bool reflectsAtAnyAngle(int kind, State state)
{
    return showsEverySurface() || (isShiny(kind) && uMaterials > 0.0) ||
           (isHard(kind) && groundStrength(state) * (1.0 - indoors()) > 0.0);
}

float groundRoughness()
{
    return mix(WET_ROUGHNESS, uRoughness, indoors());
}

// How much brighter a pixel is than the ground around it, from -1 to 1. Artists paint what stands proud lighter, so
// this serves as a height map.
float reliefOf(vec3 colour, Guess guess)
{
    const float DARKEST_TELLING = 0.08; // in anything darker, one level of rounding would pass for a bump
    return clamp(2.4 * (brightnessOf(colour) - guess.brightness) / (guess.brightness + DARKEST_TELLING), -1.0, 1.0);
}

// What is known of a floor or the ground outweighs the guess.
float polishOf(int kind, float levelness, Guess guess)
{
    float indoorPolish = kind == MIRRORWIND_WOOD ? WOOD_POLISH : kind >= MIRRORWIND_STONE ? STONE_POLISH : 0.0;
    if (omw.isInterior && kind != MIRRORWIND_UNKNOWN)
        return indoorPolish * rise(FLOOR_LEVELNESS, levelness);
    return isSoft(kind) ? 0.0 : isHard(kind) ? 1.0 : guess.polish;
}

// The hollowness at which a puddle begins. Puddles rise as the ground soaks.
float shoreOf(State state)
{
    return 1.1 - 0.7 * sqrt(uPuddles) * state.soak * (1.0 - indoors());
}

// The guess's cover is how much of the pixel is ground.
Material materialOf(bool isWater, int kind, vec3 viewNormal, Guess guess, float relief, State state)
{
    if (showsEverySurface())
        return Material(isWater ? viewUp() : viewNormal, 1.0, 0.0, float(isWater));
    if (isWater)
        return Material(viewUp(), uWater, 0.0, 1.0);
    if (isShiny(kind) && uMaterials > 0.0)
    {
        float isLevel = rise(FLOOR_LEVELNESS, dot(viewNormal, viewUp()));
        float isFloor = float(kind == MIRRORWIND_POLISHED) * indoors() * isLevel;
        return Material(viewNormal, uMaterials * mix(1.0, uFloors, isFloor), roughnessOfShiny(kind), 0.0);
    }

    // Puddles fill the texture's low places first.
    const float RELIEF_DEPTH = 0.07;
    float shore = shoreOf(state) + float(isSoft(kind));
    float puddle = smoothstep(shore, shore + PUDDLE_SHORE_WIDTH, guess.hollowness - RELIEF_DEPTH * relief);
    float polish = mix(polishOf(kind, dot(viewNormal, viewUp()), guess), 1.0, puddle);
    float offGround = isHard(kind) ? WET_WALL_GLEAM * (1.0 - indoors()) : 0.0;
    float strength = groundStrength(state) * mix(offGround, polish * guess.exposure, guess.cover);
    puddle *= step(0.5, guess.cover);
    return Material(normalize(mix(viewNormal, viewUp(), puddle)), strength, groundRoughness() * (1.0 - puddle), puddle);
}
