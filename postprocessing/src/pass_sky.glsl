// A blurred map of how far the real sky, with its clouds, differs from plainSky. It runs on behind whatever hides
// the sky, so that nothing in front leaves its outline in reflections.

void main()
{
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.05);
    float rows = omw.isInterior ? 0.0 : 9.0;
    for (float index = 0.0; index < rows * rows; index += 1.0)
    {
        float row = floor((index + 0.5) / rows);
        vec2 offset = (vec2(index - row * rows, row) - 4.0) * 0.7;
        vec2 centre = clampToScreen(floor((gl_FragCoord.xy + offset) / SKY_TARGET_SIZE * omw.resolution) + 0.5);
        float weight = nearnessAt(centre) == 0.0 ? 1.0 / (1.0 + dot(offset, offset) * dot(offset, offset)) : 0.0;
        sum += vec4(colourAt(centre) - plainSky(viewRayAt(centre)), 1.0) * weight;
    }
    omw_FragColor = vec4(sum.rgb / sum.a, 1.0);
}
