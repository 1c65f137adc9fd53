// In each direction above the horizon, how far the real sky with its clouds, or the room, differs from plainSky. The
// difference is weighted by alpha, which is 0 where it is not known.

#include "memory/recollect.glsl"

void main()
{
    vec3 worldDirection = directionOfSkyMap(gl_FragCoord.xy / GLANCE_SIZE);
    vec3 viewDirection = mat3(omw.viewMatrix) * worldDirection;
    vec2 pixel = pixelOf(vec3(viewDirection.xy, min(viewDirection.z, -1e-3)));
    vec2 centre = clampToScreen(floor(pixel) + 0.5);
    float nearness = nearnessAt(centre);

    vec4 seen = vec4(0.0);
    bool isSky = nearness == 0.0;
    if (isOnScreen(pixel) && !isAsNearAsHands(nearness))
        seen = vec4(colourAt(pixel), 1.0);
    else if (hasMemory())
    {
        Glimpse glimpse = readGlimpse(MirrorwindMemory, viewpointOf(MirrorwindMemory), texelTowards(worldDirection));
        seen = vec4(glimpse.colour, trustIn(glimpse, clockOf(MirrorwindMemory)));
        isSky = glimpse.proximity == 0.0;
    }
    float counts = omw.isInterior ? smoothstep(0.0, 0.1, worldDirection.z) : float(isSky);
    omw_FragColor = vec4(seen.rgb - plainSky(viewDirection), 1.0) * seen.a * counts;
}
