// For each cell, what a ray that finds nothing sees, and in alpha how readily the ground there holds a puddle.

const float PUDDLE_SIZE = 170.0; // world units

vec3 skyTowards(vec3 viewDirection)
{
    vec2 pixel = pixelOf(vec3(viewDirection.xy, min(viewDirection.z, -0.01)));
    vec2 centre = clampToScreen(floor(pixel) + 0.5);
    vec3 blurred = plainSky(viewDirection) + omw_Texture2D(MirrorwindSky, pixel * omw.rcpResolution).rgb;
    if (omw.isInterior || !isOnScreen(pixel) || nearnessAt(centre) > 0.0)
        return blurred;
    vec2 inside = smoothstep(0.0, 0.15, min(pixel, omw.resolution - pixel) / omw.resolution.y);
    return mix(blurred, colourAt(pixel), inside.x * inside.y);
}

float puddleNoiseAt(vec3 viewPoint)
{
    vec2 world = (omw.invViewMatrix * vec4(viewPoint, 1.0)).xy / PUDDLE_SIZE;
    // Each octave fades to its mean before a cell grows wider than its bumps.
    float cellWidth = dot(viewPoint, viewPoint) * blockSize() /
                      (focalLength().y * PUDDLE_SIZE * max(abs(dot(viewPoint, viewUp())), 20.0));
    vec2 octaves = vec2(valueNoise(world), valueNoise(mat2(2.2, 1.6, -1.6, 2.2) * world)) - 0.5;
    return 0.5 + dot(octaves, vec2(0.72, 0.28) * (1.0 - smoothstep(0.3, 1.0, cellWidth * vec2(1.0, 2.7))));
}

float levelnessAt(vec2 centre)
{
    return dot(storedNormalAt(centre, solidNearnessAt(centre)), viewUp());
}

float hollownessAt(vec2 centre)
{
    // A cell on a wall or a leg speaks for the ground beside it, or there would be a dry halo around everything.
    float levelness = levelnessAt(centre);
    vec2 ground = centre;
    vec2 offset = vec2(blockSize(), 0.0);
    for (int side = 0; side < 4 && levelness < 0.8; ++side)
    {
        ground = clampToScreen(centre + offset);
        levelness = levelnessAt(ground);
        offset = vec2(-offset.y, offset.x);
    }
    if (levelness < 0.8)
        return 0.0;

    // A normal map does not make level ground a slope.
    float nearness = nearnessAt(ground);
    levelness = max(levelness, dot(facetNormal(ground, nearness, slopeAt(ground, nearness)), viewUp()));
    return puddleNoiseAt(viewPointAt(ground, nearness)) - 10.0 * max(0.99 - levelness, 0.0);
}

void main()
{
    // All that reflects is nearly level, so one direction serves, and it has no edges to leave halos.
    vec2 centre = pixelOfCell(cellOfFragment(gl_FragCoord.xy, AMBIENCE_TILE));
    omw_FragColor = vec4(skyTowards(reflect(viewRayAt(centre), viewUp())), 0.0);
    if (!omw.isInterior && groundStrength() > 0.0)
        omw_FragColor.a = hollownessAt(centre);
}
