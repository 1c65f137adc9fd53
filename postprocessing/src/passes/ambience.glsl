// For each cell, what a ray that finds nothing sees.

#include "memory/recollect.glsl"

const float PLAIN_WEIGHT = 0.006; // of plainSky; a sky that is all known weighs 5
const float SKY_EDGE_FADE = 0.15; // of the screen's height
// A much darker pixel of sky has a rope or an outline mixed into it, and would be a speck on the water.
const float DARKEST_CLOUD = 0.88;

vec3 skyTowards(vec3 viewDirection)
{
    vec3 worldDirection = normalize(mat3(omw.invViewMatrix) * viewDirection);
    vec4 known = omw_Texture2D(MirrorwindSky, placeOnSkyMap(worldDirection));
    vec3 blurred = plainSky(viewDirection);
    blurred += smoothstep(-0.2, 0.0, worldDirection.z) * known.rgb / (known.a + PLAIN_WEIGHT);
    if (omw.isInterior)
        return blurred;

    vec2 pixel = pixelOf(vec3(viewDirection.xy, min(viewDirection.z, -0.01)));
    vec2 centre = clampToScreen(floor(pixel) + 0.5);
    vec2 inside = smoothstep(0.0, SKY_EDGE_FADE, min(pixel, omw.resolution - pixel) / omw.resolution.y);
    float onScreen = inside.x * inside.y;
    vec3 sky = blurred;
    if (onScreen < 1.0 && hasMemory())
    {
        Glimpse glimpse = glimpseTowards(MirrorwindMemory, viewpointOf(MirrorwindMemory), worldDirection);
        float trust = trustIn(glimpse, clockOf(MirrorwindMemory)) * float(glimpse.proximity == 0.0);
        sky = mix(blurred, max(glimpse.colour, DARKEST_CLOUD * blurred), trust);
    }
    if (onScreen > 0.0 && nearnessAt(centre) == 0.0)
        sky = mix(sky, max(colourAt(centre), DARKEST_CLOUD * blurred), onScreen);
    return sky;
}

vec4 texelOfTile(vec2 cell)
{
    // For ground and water one normal serves, and it has no edges to leave halos.
    Surface surface = unpackSurface(readCell(MirrorwindSurface, cell));
    vec3 viewNormal = isThing(surface) ? normalize(surface.viewNormal) : viewUp();
    return vec4(skyTowards(reflect(viewRayAt(pixelOfCell(cell)), viewNormal)), 1.0);
}
