// The engine has no materials, so they are guessed from which way a surface faces, the cell and the weather.

const float HANDS_DEPTH = 48.0; // first-person hands and weapons stay nearer than this, and the ground does not
const float WET_ROUGHNESS = 0.06;

struct Material
{
    vec3 viewNormal;
    float strength; // of the reflection; 0 for none
    float roughness; // GGX alpha
    float wetness;
};

const int VIEW_FINAL = 0;
const int VIEW_MIRROR = 1;
const int VIEW_NORMALS = 2;
const int VIEW_CONFIDENCE = 3;
const int VIEW_REFLECTION = 4;

bool isMirrorView()
{
    return uView == VIEW_MIRROR;
}

// What depends on the frame alone is written without ?: or &&. A compiler branches around a read of omw in those,
// and then cannot share it between calls.
float indoors()
{
    return float(omw.isInterior);
}

// From 0 to 1. It needs no history, so it is the same after a resize or F2.
float wetness()
{
    vec2 weathers = vec2(omw.weatherID, omw.nextWeatherID); // the next is -1 in steady weather
    vec2 rain = step(abs(weathers - 4.5), vec2(1.0)); // 4 is rain, and 5 a thunderstorm
    return mix(rain.x, rain.y, omw.weatherTransition * step(0.0, weathers.y)) * (1.0 - indoors());
}

float groundStrength()
{
    return (uFloors * indoors() + uRain * wetness()) * float(!omw.isUnderwater);
}

// `hollowness` is the world-fixed noise that says where puddles gather first.
Material groundMaterial(vec3 viewNormal, vec3 viewPoint, float hollowness)
{
    float levelness = dot(viewNormal, viewUp());
    float strength = groundStrength() * smoothstep(HANDS_DEPTH, 1.25 * HANDS_DEPTH, -viewPoint.z);
    // Cloth seen from below has the normal of its upper side.
    float fromBelow = min(dot(viewPoint, viewNormal), dot(viewPoint, viewUp())) / -viewPoint.z;
    strength *= 1.0 - smoothstep(0.1, 0.25, fromBelow);
    if (omw.isInterior)
        return Material(viewNormal, strength * smoothstep(0.88, 0.96, levelness), uRoughness, 0.0);

    float shore = 1.0 - 0.8 * sqrt(uPuddles) * wetness();
    float puddle = smoothstep(shore, shore + 0.07, hollowness);
    strength *= smoothstep(0.65, 0.92, levelness);
    return Material(normalize(mix(viewNormal, viewUp(), puddle)), strength * mix(0.9, 1.8, puddle),
                    WET_ROUGHNESS * (1.0 - puddle), min(strength, 1.0) * mix(0.7, 1.0, puddle));
}

Material materialOf(bool isWater, vec3 viewNormal, vec3 viewPoint, float hollowness)
{
    if (isMirrorView())
        return Material(isWater ? viewUp() : viewNormal, 1.0, 0.0, 0.0);
    if (isWater)
        return Material(viewUp(), uWater, 0.0, 0.0);
    return groundMaterial(viewNormal, viewPoint, hollowness);
}

// Water and puddles lie level, whatever the normal under them.
bool followsNormal(bool isWater, Material material)
{
    return !isWater && (material.roughness > 0.0 || material.wetness == 0.0 || uView == VIEW_NORMALS);
}

// False where materialOf would give no strength, whatever the normal.
bool mayReflect(bool isWater, float nearness)
{
    bool showsAll = isMirrorView() || uView == VIEW_NORMALS;
    return min(nearness, mix(groundStrength(), uWater, float(isWater)) + float(showsAll)) > 0.0;
}

bool isLevelEnough(vec3 viewNormal)
{
    return dot(viewNormal, viewUp()) > mix(0.65, 0.88, indoors());
}
