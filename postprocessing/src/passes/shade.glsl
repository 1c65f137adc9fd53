// For each cell, the linear colour that its ray brings back. Alpha is 0 where nothing reflects, else the path's
// closeness.

void main()
{
    omw_FragColor = vec4(0.0);
    vec2 cell = gl_FragCoord.xy;
    vec4 found = readCell(MirrorwindHits, cell);
    if (found == NOT_TRACED)
        return;

    vec3 colour = readTile(MirrorwindAtlas, AMBIENCE_TILE, cell).rgb;
    float closeness = 0.01;
    if (found.w != 0.0)
    {
        vec2 centre = pixelOfCell(cell);
        vec2 hitPixel = unpackPixel(found.w);
        Path path = pathBetween(vec3(centre, nearnessAt(centre)), vec3(hitPixel, planeAt(found.xyz, hitPixel)));
        colour = lightAlong(path, colourAt(hitPixel), colour).rgb;
        closeness = max(path.closeness, closeness);
    }
    omw_FragColor = vec4(toLinear(colour), closeness);
}
