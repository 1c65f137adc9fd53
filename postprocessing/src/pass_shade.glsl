// For each cell, the linear colour that its ray brings back. Alpha is 0 where nothing reflects, else how near the
// mirror the reflection lies: the mirror's distance over that of the image in it.

void main()
{
    omw_FragColor = vec4(0.0);
    vec2 cell = gl_FragCoord.xy;
    if (CELL(MirrorwindSurface, cell).w == 0.0)
        return;

    vec3 colour = TEXEL(omw_SamplerLastPass, cell, omw.resolution).rgb;
    float closeness = 0.01;
    vec4 found = CELL(MirrorwindHits, cell);
    if (found.w != 0.0)
    {
        vec2 centre = pixelOfCell(cell);
        vec2 hitPixel = unpackPixel(found.w);
        vec3 viewPoint = viewRayAt(centre) / inverseDepthOf(nearnessAt(centre));
        vec3 viewHit = viewRayAt(hitPixel) / inverseDepthOf(max(planeAt(found.xyz, hitPixel), 0.0));
        vec3 viewImage = imageOf(viewPoint, viewHit);
        float confidence = confidenceIn(centre, hitPixel, viewPoint, viewHit);
        colour = mix(colour, foggedColour(hitPixel, viewHit, viewImage), confidence);
        closeness = max(viewPoint.z / viewImage.z, closeness);
    }
    omw_FragColor = vec4(toLinear(colour), closeness);
}
