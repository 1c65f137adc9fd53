// What a pixel or a cell is made of. Both the rays and the last pass ask here.

const int VIEW_FINAL = 0;
const int VIEW_MIRROR = 1;
const int VIEW_NORMALS = 2;
const int VIEW_CONFIDENCE = 3;
const int VIEW_REFLECTION = 4;

// Levelness is the cosine of a slope. Each range runs from no reflection to all of it.
const vec2 FLOOR_LEVELNESS = vec2(0.94, 0.985); // 20 to 10 degrees
const vec2 GROUND_LEVELNESS = vec2(0.75, 0.92); // 41 to 23 degrees
const float WET_ROUGHNESS = 0.04;
const float PUDDLE_SHORE_WIDTH = 0.035; // in hollowness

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

float groundRoughness()
{
    return mix(WET_ROUGHNESS, uRoughness, indoors());
}

// How much brighter a pixel is than the ground around it, from -1 to 1. Artists paint what stands proud lighter, so
// this serves as a height map.
float reliefOf(vec3 colour, Guess guess)
{
    const float DARKEST_TELLING = 0.02;
    return clamp(2.0 * (brightnessOf(colour) - guess.brightness) / (guess.brightness + DARKEST_TELLING), -1.0, 1.0);
}

Material materialOf(bool isWater, vec3 viewNormal, Guess guess, float relief, State state)
{
    if (showsEverySurface())
        return Material(isWater ? viewUp() : viewNormal, 1.0, 0.0, float(isWater));
    if (isWater)
        return Material(viewUp(), uWater, 0.0, 1.0);

    // Puddles rise as the ground soaks, and fill the texture's low places first.
    const float RELIEF_DEPTH = 0.07;
    float shore = 1.1 - 0.7 * sqrt(uPuddles) * state.soak * (1.0 - indoors());
    float puddle = smoothstep(shore, shore + PUDDLE_SHORE_WIDTH, guess.hollowness - RELIEF_DEPTH * relief);
    float strength = groundStrength(state) * mix(guess.polish, 1.0, puddle);
    return Material(normalize(mix(viewNormal, viewUp(), puddle)), strength, groundRoughness() * (1.0 - puddle), puddle);
}
