// One ray for each cell marches along the screen, and stores the plane of the surface that it hits.

#include "tracing/march.glsl"

#include "tracing/search.glsl"

void main()
{
    vec2 cell = gl_FragCoord.xy;
    Aim aim = readAim(MirrorwindAims, cell);
    omw_FragColor = packHit(noHit(isAimed(aim) ? ESCAPED : NOT_TRACED));
    if (!isAimed(aim) || aim.route != TRACED)
        return;

    // The four cells around a pixel step out of phase, so that together they miss less.
    float phase = dot(floor(mod(cell, 2.0)), vec2(0.5, 0.25));
    vec2 centre = pixelOfCell(cell);
    omw_FragColor = packHit(search(rayFrom(centre, nearnessAt(centre), aim.viewDirection), aim.roughness, phase));
}
