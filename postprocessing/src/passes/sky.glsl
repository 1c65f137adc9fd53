// A blurred map of how far the real sky with its clouds, or the room above eye level, differs from plainSky. It
// runs on behind whatever stands in front, so that nothing leaves its outline in reflections.

void main()
{
    const float ROWS = 12.0;
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.1);
    for (float index = 0.0; index < ROWS * ROWS; index += 1.0)
    {
        float row = floor((index + 0.5) / ROWS);
        vec2 offset = (vec2(index - row * ROWS, row) - 0.5 * (ROWS - 1.0)) * 0.47;
        vec2 centre = clampToScreen(floor((gl_FragCoord.xy + offset) / SKY_TARGET_SIZE * omw.resolution) + 0.5);
        vec3 viewRay = viewRayAt(centre);
        float nearness = nearnessAt(centre);
        float isRoom = smoothstep(0.0, 0.1, dot(viewRay, viewUp())) * float(!isAsNearAsHands(nearness));
        float counts = omw.isInterior ? isRoom : float(nearness == 0.0);
        float squaredOffset = dot(offset, offset);
        sum += vec4(colourAt(centre) - plainSky(viewRay), 1.0) * counts / (1.0 + squaredOffset * squaredOffset);
    }
    omw_FragColor = vec4(sum.rgb / sum.a, 1.0);
}
