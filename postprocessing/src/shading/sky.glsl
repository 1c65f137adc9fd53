// What surrounds the scene, as far as the engine's colours tell.

const float ROOM_ALBEDO = 0.35;
const vec2 SKY_TARGET_SIZE = vec2(12.0, 8.0);

// Indoors, dull walls in the ambient light. Outdoors, the fog's colour at the horizon and the sky's from 25 degrees
// up.
vec3 plainSky(vec3 viewDirection)
{
    float height = clamp(2.5 * dot(normalize(viewDirection), viewUp()), 0.0, 1.0);
    return omw.isInterior ? ROOM_ALBEDO * omw.ambientColor.rgb : mix(omw.fogColor.rgb, omw.skyColor.rgb, height);
}
