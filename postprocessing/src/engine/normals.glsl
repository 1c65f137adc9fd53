// Reading the engine's normals, in whichever form the game gives them.

const float NORMAL_LEVEL = 2.0 / 255.0; // the step between two 8-bit values
// The largest step between two of OpenMW 0.52's half floats, which is that of an axis above 0.
const float HALF_FLOAT_STEP = 1.0 / 1024.0;

vec3 texelOfNormals(vec2 centre)
{
    return TEXEL(omw_SamplerNormals, centre, omw.resolution).rgb;
}

// How wide the range of values is that the game may have stored as this one, on each axis. No macro names the
// buffer's format, but each has its own multiples. Drivers may round a half float or cut it short, so its range is a
// step to either side.
float roundingOf(vec3 storedNormal)
{
    vec3 levels = storedNormal / NORMAL_LEVEL + 127.5;
    if (all(lessThan(abs(levels - floor(levels + 0.5)), vec3(0.002))))
        return NORMAL_LEVEL;
    float largest = max(storedNormal.x, max(storedNormal.y, storedNormal.z));
    return fract(largest / HALF_FLOAT_STEP) == 0.0 ? 2.0 * HALF_FLOAT_STEP : 0.0;
}

// Whether it gains from restoring: it is 8-bit or a half float.
bool isRounded(vec3 storedNormal)
{
    return MIRRORWIND_PACKED == 0 && OMW_NORMALS == 1 && roundingOf(storedNormal) > 0.0;
}

// Not of unit length unless it was packed.
vec3 storedNormalAt(vec2 centre, float nearness)
{
#if !OMW_NORMALS
    return facetNormal(centre, nearness, slopeAt(centre, nearness));
#elif MIRRORWIND_PACKED
    return mirrorwindDecodeNormal(texelOfNormals(centre));
#else
    return texelOfNormals(centre) * 2.0 - 1.0;
#endif
}

bool roundsTo(vec3 viewNormal, vec3 storedNormal)
{
    const float HALF = 0.52; // with room for the error of floats
    return all(lessThan(abs(viewNormal - storedNormal), vec3(HALF * roundingOf(storedNormal))));
}

// Moves a rounded normal towards a better estimate, but never out of the values that round to it. An estimate that
// is far off belongs to another surface, and then one that may be level is taken to be so.
vec3 refineNormal(vec3 storedNormal, vec3 estimate)
{
    float rounding = roundingOf(storedNormal);
    float sameSurface = 2.0 * rounding;
    vec3 change = estimate - storedNormal;
    if (dot(change, change) < sameSurface * sameSurface)
        return storedNormal + clamp(change, -0.5 * rounding, 0.5 * rounding);
    return roundsTo(viewUp(), storedNormal) ? viewUp() : storedNormal;
}
