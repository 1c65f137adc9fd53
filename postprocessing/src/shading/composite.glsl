// Putting a reflection into the picture.

const float WATER_REFLECTANCE = 0.02; // head on, for a refractive index of 1.33
const float REFLECTANCE = 0.04; // for 1.5, as of polished stone. Plain water gets as much, to be seen from above
const float WET_DARKENING = 0.62; // the share of linear light that soaked ground loses

// Schlick, "An Inexpensive BRDF Model for Physically-based Rendering", 1994. A rough surface never gets to 1.
float fresnel(Material material, vec3 viewPoint, float headOn)
{
    float grazing = 1.0 - clamp(-dot(normalize(viewPoint), material.viewNormal), 0.0, 1.0);
    float squared = grazing * grazing;
    return mix(headOn, max(1.0 - 6.0 * material.roughness, 0.25), squared * squared * grazing);
}

// Squares stand in for linear light here, as this runs for every pixel.
vec3 addReflection(vec4 scene, vec3 reflection, Material material, vec3 viewPoint)
{
    float share = fresnel(material, viewPoint, REFLECTANCE);
    share = min(share * material.strength, 0.9);
    // Flames and smoke are in no buffer but the colour. Flames are brighter than the floors that they hide, and
    // blending smoke lowers the alpha. Outdoors the terrain's layers do that too, so it tells nothing there.
    float brightness = max(scene.r, max(scene.g, scene.b));
    float uncovered = 1.0 - smoothstep(0.55, 0.95, brightness);
    // Nor does an alpha of 0, which only an earlier technique leaves.
    uncovered *= mix(1.0, smoothstep(0.7, 1.0, scene.a), indoors() * sign(scene.a));
    // Ground that is lost in fog must stay the fog's colour.
    uncovered *= min(2.0 * clearnessAt(viewPoint), 1.0);
    float darkening = WET_DARKENING * material.wetness * clearnessAt(viewPoint) * uncovered;
    return sqrt(mix(scene.rgb * scene.rgb * (1.0 - darkening), reflection * reflection, share * uncovered));
}

// The engine's water shader has mixed in reflections of the sky and the land, but by default not of people or
// items. Water that reflects this colour can only lie in a certain range, and a pixel that already does stays as it
// is.
vec3 completeReflection(vec3 scene, vec4 reflection, Material material, vec3 viewPoint)
{
    float share = fresnel(material, viewPoint, WATER_REFLECTANCE);
    vec3 darkest = 0.8 * share * reflection.rgb;
    vec3 brightest = mix(vec3(0.6), reflection.rgb, share) + 0.05;
    return mix(scene, clamp(scene, darkest, brightest), min(material.strength, 1.0) * reflection.a);
}

// In pixels.
vec2 waveOffset(vec3 viewPoint, vec3 viewNormal, bool hasEngineWaves)
{
    // The engine's water shader moves its own reflection by a tenth of the screen per unit of the normal's tilt.
    if (hasEngineWaves)
        return (mat3(omw.invViewMatrix) * viewNormal).xy * 0.1 * omw.resolution;

    vec2 world = (omw.invViewMatrix * vec4(viewPoint, 1.0)).xy;
    vec2 phases = world * mat2(0.011, 0.037, 0.047, -0.029) / 6.283185 + omw.simulationTime * vec2(0.21, 0.29);
    vec2 cycle = fract(phases) * 2.0 - 1.0;
    vec2 waves = 4.0 * cycle * (1.0 - abs(cycle)); // nearly a sine
    // Waves die away where they would be only a few pixels long.
    float pixelsPerUnit = focalLength().y * -dot(viewPoint, viewUp()) / dot(viewPoint, viewPoint);
    return vec2(waves.x + 0.6 * waves.y, waves.y) * uWaves * min(8.0 * pixelsPerUnit, 0.005 * focalLength().y);
}
