// Reading the engine's normals, in whichever form the game gives them.

const float NORMAL_LEVEL = 2.0 / 255.0; // the step between two 8-bit values

vec3 texelOfNormals(vec2 centre)
{
    return TEXEL(omw_SamplerNormals, centre, omw.resolution).rgb;
}

// Float normals (OpenMW 0.52) are no multiples of 1/255, and need no restoring.
bool isEightBit(vec3 storedNormal)
{
    vec3 levels = storedNormal / NORMAL_LEVEL + 127.5;
    return MIRRORWIND_PACKED == 0 && OMW_NORMALS == 1 &&
           all(lessThan(abs(levels - floor(levels + 0.5)), vec3(0.002)));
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
    const float HALF_LEVEL = 0.52 * NORMAL_LEVEL; // with room for the error of floats
    return all(lessThan(abs(viewNormal - storedNormal), vec3(HALF_LEVEL)));
}

// Moves an 8-bit normal towards a better estimate, but never out of the values that round to it. An estimate that
// is far off belongs to another surface, and then one that may be level is taken to be so.
vec3 refineNormal(vec3 storedNormal, vec3 estimate)
{
    const float SAME_SURFACE = 2.0 * NORMAL_LEVEL;
    vec3 change = estimate - storedNormal;
    if (dot(change, change) < SAME_SURFACE * SAME_SURFACE)
        return storedNormal + clamp(change, -0.5 * NORMAL_LEVEL, 0.5 * NORMAL_LEVEL);
    return roundsTo(viewUp(), storedNormal) ? viewUp() : storedNormal;
}
