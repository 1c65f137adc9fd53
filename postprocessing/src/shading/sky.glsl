// What surrounds the scene, as far as the engine's colours tell.

const float ROOM_ALBEDO = 0.35;

// MirrorwindGlance, MirrorwindSkyRows and MirrorwindSky map the directions above the horizon, stereographically.
const float GLANCE_SIZE = 32.0;
const float SKY_SIZE = 16.0;

vec2 placeOnSkyMap(vec3 worldDirection)
{
    return 0.5 + 0.5 * worldDirection.xy / (1.0 + max(worldDirection.z, 0.0));
}

vec3 directionOfSkyMap(vec2 place)
{
    vec2 point = 2.0 * place - 1.0;
    return vec3(2.0 * point, 1.0 - dot(point, point)) / (1.0 + dot(point, point));
}

// Indoors, dull walls in the ambient light. Outdoors, the fog's colour at the horizon and the sky's from 25 degrees
// up, over dull ground.
vec3 plainSky(vec3 viewDirection)
{
    float height = 2.5 * dot(normalize(viewDirection), viewUp());
    vec3 dull = ROOM_ALBEDO * omw.ambientColor.rgb;
    vec3 sky = mix(omw.fogColor.rgb, omw.skyColor.rgb, clamp(height, 0.0, 1.0));
    return mix(dull, sky, (1.0 - indoors()) * smoothstep(-0.3, 0.0, height));
}
