// For each cell, what a ray that finds nothing sees.

const float SKY_EDGE_FADE = 0.15; // of the screen's height

vec3 skyTowards(vec3 viewDirection)
{
    vec2 pixel = pixelOf(vec3(viewDirection.xy, min(viewDirection.z, -0.01)));
    vec2 centre = clampToScreen(floor(pixel) + 0.5);
    // The map says nothing of what is behind the eye, or below the horizon.
    vec3 direction = normalize(viewDirection);
    float isMapped = smoothstep(0.0, 0.2, -direction.z) * smoothstep(-0.2, 0.0, dot(direction, viewUp()));
    vec3 blurred = plainSky(viewDirection) + isMapped * omw_Texture2D(MirrorwindSky, pixel * omw.rcpResolution).rgb;
    if (omw.isInterior || !isOnScreen(pixel) || nearnessAt(centre) > 0.0)
        return blurred;
    vec2 inside = smoothstep(0.0, SKY_EDGE_FADE, min(pixel, omw.resolution - pixel) / omw.resolution.y);
    // A much darker pixel of sky has a rope or an outline mixed into it, and would be a speck on the water.
    const float DARKEST_CLOUD = 0.88;
    return mix(blurred, max(colourAt(centre), DARKEST_CLOUD * blurred), inside.x * inside.y);
}

vec4 texelOfTile(vec2 cell)
{
    // For ground and water one normal serves, and it has no edges to leave halos.
    Surface surface = unpackSurface(readCell(MirrorwindSurface, cell));
    vec3 viewNormal = isThing(surface) ? normalize(surface.viewNormal) : viewUp();
    return vec4(skyTowards(reflect(viewRayAt(pixelOfCell(cell)), viewNormal)), 1.0);
}
