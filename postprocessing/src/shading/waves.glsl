// The slope of moving water, along the world's x and y. `footprint` is the length of water that a pixel covers: what
// is shorter than a few pixels is left out, or it would shimmer.

// Nearly sin(TAU * turns).
vec4 swing(vec4 turns)
{
    vec4 cycle = 1.0 - 2.0 * fract(turns);
    return 4.0 * cycle * (1.0 - abs(cycle));
}

// Four trains of waves. In deep water a wave's frequency goes with the root of its shortness.
vec2 waveTrains(vec2 world, vec4 lengths, vec4 headings, float footprint)
{
    const float PACE = 4.0; // turns a second for a wave one unit long; a third of nature's, which looks calmer
    vec4 turns = (cos(headings) * world.x + sin(headings) * world.y) / lengths +
                 fract(omw.simulationTime * PACE * inversesqrt(lengths));
    vec4 slopes = swing(turns) * clamp(1.5 - 5.0 * footprint / lengths, 0.0, 1.0);
    return vec2(dot(slopes, cos(headings)), dot(slopes, sin(headings)));
}

// No two lengths or headings are in step, and the swell bends the ripples, so no pattern repeats.
vec2 waveSlope(vec2 world, float footprint)
{
    const float STEEPNESS = 0.022;
    const float BENDING = 11.0; // world units
    vec2 swell = waveTrains(world, vec4(610.0, 353.0, 211.0, 137.0), vec4(1.2, 2.3, 0.3, 4.6), footprint);
    vec2 bent = world + BENDING * swell;
    vec2 ripples = waveTrains(bent, vec4(89.0, 59.0, 41.0, 27.0), vec4(1.9, 0.7, 2.9, 4.4), footprint);
    return uWaves * STEEPNESS * (0.6 * swell + ripples);
}

const float DROP_SPACING = 34.0; // world units
const float RING_WAVELENGTH = 6.0;

// One drop falls in each square, again and again, and its ring dies before it reaches the square's side.
vec2 ringIn(vec2 point)
{
    const float DROPS_A_SECOND = 1.3;
    const float WIDEST_RING = 0.38; // of the square
    vec2 square = floor(point);
    vec3 chance = fract(hashOf(square) * vec3(1.0, 17.0, 59.0));
    float age = fract(omw.simulationTime * DROPS_A_SECOND + chance.x);
    vec2 outwards = point - square - mix(vec2(WIDEST_RING), vec2(1.0 - WIDEST_RING), chance.yz);
    float radius = max(length(outwards), 1e-3);
    float turns = (radius - WIDEST_RING * age) * (DROP_SPACING / RING_WAVELENGTH);
    return outwards / radius * swing(vec4(turns)).x * max(1.0 - abs(turns), 0.0) * (1.0 - age);
}

vec2 raindropSlope(vec2 world, float footprint)
{
    const float STEEPNESS = 0.1;
    const mat2 OTHER_GRID = mat2(0.8, 0.6, -0.6, 0.8); // hides the rows that one grid alone would show
    float steepness = STEEPNESS * rainfall() * (1.0 - indoors()) * min(1.5 - 2.5 * footprint / RING_WAVELENGTH, 1.0);
    if (steepness <= 0.0)
        return vec2(0.0);
    vec2 point = world / DROP_SPACING;
    return steepness * (ringIn(point) + ringIn(OTHER_GRID * point + 0.5) * OTHER_GRID);
}

vec3 normalOfSlope(vec2 slope)
{
    return normalize(mat3(omw.viewMatrix) * vec3(-slope, 1.0));
}
