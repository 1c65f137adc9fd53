// What each cell's ground is made of, from its colour, its slope and its height. Where that is unclear the answer is
// "dull", because a missing reflection goes unnoticed and a shining bedspread does not.

#include "memory/shelter.glsl"

const int COLOUR_TAPS = 8;
const float COLOUR_REACH = 22.0; // world units; wider than a brick or a plank
const vec2 DYED_SATURATION = vec2(0.48, 0.6); // wood and stone stay below, and dyed cloth lies above
const vec2 DARK_ALBEDO = vec2(0.15, 0.24); // a darker floor is more often a rug than stone
const float DARK_POLISH = 0.25;
const vec2 PLANT_GREENNESS = vec2(0.0, 0.14);
const vec2 TELLING_ALBEDO = vec2(0.08, 0.18);
const vec2 FLOOR_BELOW_EYE = vec2(72.0, 95.0); // world units; a bed or a table is higher
const float GRASS_POLISH = 0.18;
const float GRASS_DRAINAGE = 0.19; // how much hollowness grass loses
const float PUDDLE_SIZE = 85.0; // world units

float groundIn(vec2 cell)
{
    return sign(unpackSurface(readCell(MirrorwindSurface, cell)).groundNearness);
}

// With a weight of 0 or 1 in alpha. Where it can, it keeps clear of the row that antialiasing mixes with a wall's foot.
vec4 groundColourOf(vec2 cell)
{
    vec2 lower = vec2(0.0, 2.0 * groundIn(clampToGrid(cell - vec2(0.0, 1.0))));
    // Unfiltered: drivers round a blend differently, and a dark colour's hue turns on a single level.
    vec3 colour = TEXEL(omw_SamplerLastShader, clampToScreen(pixelOfCell(cell) - lower), omw.resolution).rgb;
    return vec4(colour, 1.0) * groundIn(cell);
}

// The mean over the ground nearby, without whatever stands on it.
vec3 groundColour(vec2 cell, vec3 viewPoint)
{
    vec2 reach = COLOUR_REACH / blockSize() * vec2(focalLength().x / -viewPoint.z, 1.0 / footprintAt(viewPoint));
    vec4 sum = groundColourOf(cell);
    for (int tap = 0; tap < COLOUR_TAPS; ++tap)
        sum += groundColourOf(clampToGrid(floor(cell + max(reach, 1.5) * pointInDisc(tap, COLOUR_TAPS)) + 0.5));
    return sum.rgb / sum.a;
}

// The light on level ground, as the engine works it out. A lantern must not make grass earth, or planks a rug.
vec3 lightOn(vec3 worldPoint)
{
    const float SUN_SLANT = 0.6;
    vec3 light = omw.ambientColor.rgb + SUN_SLANT * omw.sunColor.rgb;
    for (int index = 0; index < lightCount(); ++index)
    {
        vec3 toLight = omw_GetPointLightWorldPos(index) - worldPoint;
        float range = max(length(toLight), 1.0);
        float falloff = dot(omw_GetPointLightAttenuation(index), vec3(1.0, range, range * range));
        float reach = 1.0 - smoothstep(1.0, 2.0, range / max(omw_GetPointLightRadius(index), 1.0));
        light += omw_GetPointLightDiffuse(index) * (reach * max(toLight.z, 0.0) / max(range * falloff, 1e-3));
    }
    return clamp(light, 0.05, 1.0);
}

// World-fixed dips, too shallow for the mesh to hold.
float dipsAt(vec3 worldPoint, vec3 viewPoint)
{
    const mat2 NEXT_OCTAVE = mat2(2.2, 1.6, -1.6, 2.2);
    vec2 point = worldPoint.xy / PUDDLE_SIZE;
    // Each octave fades to its mean before a cell grows wider than its bumps.
    vec2 cellWidths = footprintAt(viewPoint) * blockSize() / PUDDLE_SIZE * vec2(1.0, length(NEXT_OCTAVE[0]));
    vec2 octaves = vec2(valueNoise(point), valueNoise(NEXT_OCTAVE * point)) - 0.5;
    return 0.5 + dot(octaves, vec2(0.72, 0.28) * (1.0 - smoothstep(0.4, 1.3, cellWidths)));
}

vec4 texelOfTile(vec2 cell)
{
    Surface surface = unpackSurface(readCell(MirrorwindSurface, cell));
    if (surface.groundNearness == 0.0)
        return packGuess(NO_GROUND);

    vec2 centre = pixelOfCell(cell);
    float nearness = solidNearnessAt(centre);
    vec3 viewPoint = viewPointAt(centre, nearness);
    vec3 worldPoint = toWorld(viewPoint);
    // A normal map does not make level ground a slope.
    float levelness = max(dot(normalize(surface.viewNormal), viewUp()),
                          dot(facetNormal(centre, nearness, slopeAt(centre, nearness)), viewUp()));

    vec3 colour = groundColour(cell, viewPoint);
    vec3 albedo = withoutFog(colour, clearnessAt(viewPoint)) / lightOn(worldPoint);
    const float DARKEST_TELLING = 0.02; // the hue of a darker colour is mostly rounding
    float scale = 1.0 / (brightestOf(albedo) + DARKEST_TELLING);
    float saturation = (brightestOf(albedo) - min(albedo.r, min(albedo.g, albedo.b))) * scale;

    Guess guess = Guess(0.0, 0.0, 1.0, brightnessOf(colour), 1.0);
    if (omw.isInterior)
    {
        guess.polish = rise(FLOOR_LEVELNESS, levelness) * rise(FLOOR_BELOW_EYE, omw.eyePos.z - worldPoint.z) *
                       (1.0 - rise(DYED_SATURATION, saturation)) *
                       mix(DARK_POLISH, 1.0, rise(DARK_ALBEDO, brightestOf(albedo)));
        return packGuess(guess);
    }
    // Moss and dry grass have as much red as green, but little blue.
    float grass = rise(PLANT_GREENNESS, min(albedo.g - 0.85 * albedo.r, albedo.g - albedo.b) * scale);
    // What is too dark or too foggy to have a hue is taken for grass too.
    grass = max(grass, 1.0 - rise(TELLING_ALBEDO, brightestOf(albedo)));
    const float RUN_OFF = 20.0; // hollowness lost for each unit of levelness; a slope of 10 degrees holds no puddle
    guess.polish = rise(GROUND_LEVELNESS, levelness) * mix(1.0, GRASS_POLISH, grass);
    guess.hollowness = max(dipsAt(worldPoint, viewPoint) - GRASS_DRAINAGE * grass - RUN_OFF * (1.0 - levelness), 0.0);
    if (hasMemory())
        guess.exposure = 1.0 - shelterAt(MirrorwindMemory, worldPoint);
    return packGuess(guess);
}
