// What surrounds the scene, as far as the engine's colours tell.

const float ROOM_ALBEDO = 0.35;
const vec2 SKY_TARGET_SIZE = vec2(12.0, 8.0);

// Indoors, dull walls in the ambient light. Outdoors, the fog's colour at the horizon and the sky's from 25 degrees
// up, over dull ground.
vec3 plainSky(vec3 viewDirection)
{
    float height = 2.5 * dot(normalize(viewDirection), viewUp());
    vec3 dull = ROOM_ALBEDO * omw.ambientColor.rgb;
    vec3 sky = mix(omw.fogColor.rgb, omw.skyColor.rgb, clamp(height, 0.0, 1.0));
    return mix(dull, sky, (1.0 - indoors()) * smoothstep(-0.3, 0.0, height));
}
