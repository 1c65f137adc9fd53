// For each cell, what a ray that finds nothing sees, and in alpha how readily the ground there holds a puddle.
// It goes to the engine's spare buffer (omw_SamplerLastPass), since a pass can name only three targets.

const float ROOM_ALBEDO = 0.35;
const float PUDDLE_SIZE = 170.0; // world units

vec3 skyTowards(vec3 viewDirection)
{
    vec2 pixel = pixelOf(vec3(viewDirection.xy, min(viewDirection.z, -0.01)));
    vec2 centre = clampToScreen(floor(pixel) + 0.5);
    vec3 blurred = plainSky(viewDirection) + omw_Texture2D(MirrorwindSky, pixel * omw.rcpResolution).rgb;
    vec2 inside = smoothstep(0.0, 0.15, min(pixel, omw.resolution - pixel) / omw.resolution.y);
    return mix(blurred, colourAt(pixel), nearnessAt(centre) == 0.0 ? inside.x * inside.y : 0.0);
}

float hollownessAt(vec3 viewPoint)
{
    vec2 world = (omw.invViewMatrix * vec4(viewPoint, 1.0)).xy / PUDDLE_SIZE;
    // Each octave fades to its mean before a cell grows wider than its bumps.
    float cellWidth = dot(viewPoint, viewPoint) * blockSize() /
                      (focalLength().y * PUDDLE_SIZE * max(abs(dot(viewPoint, viewUp())), 20.0));
    vec2 octaves = vec2(valueNoise(world), valueNoise(mat2(2.2, 1.6, -1.6, 2.2) * world)) - 0.5;
    return 0.5 + dot(octaves, vec2(0.72, 0.28) * (1.0 - smoothstep(0.3, 1.0, cellWidth * vec2(1.0, 2.7))));
}

void main()
{
    vec2 centre = pixelOfCell(gl_FragCoord.xy);
    vec3 viewPoint = viewRayAt(centre) / inverseDepthOf(nearnessAt(centre));
    omw_FragColor = vec4(mix(omw.fogColor.rgb, ROOM_ALBEDO * omw.ambientColor.rgb, clearnessAt(viewPoint)), 0.0);
    if (omw.isInterior)
        return;

    // All that reflects outdoors is nearly level, so one direction serves, and it has no edges to leave halos.
    vec3 sky = skyTowards(reflect(viewRayAt(centre), viewUp()));
    omw_FragColor.rgb = sky;
    if (groundStrength() > 0.0)
        omw_FragColor.a = hollownessAt(viewPoint);
}
