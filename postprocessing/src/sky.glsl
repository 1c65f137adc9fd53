// The engine's cloudless sky: the fog's colour at the horizon, and the sky's from about 25 degrees up.
vec3 plainSky(vec3 viewDirection)
{
    return mix(omw.fogColor.rgb, omw.skyColor.rgb, clamp(2.5 * dot(normalize(viewDirection), viewUp()), 0.0, 1.0));
}

const vec2 SKY_TARGET_SIZE = vec2(12.0, 8.0);
