// The glossy reflection: the rays of 3x3 cells, blended with earlier frames. The history is 8-bit, so it cannot
// hold a NaN, and it is clamped to what this frame's rays allow (Salvi, "An Excursion in Temporal Supersampling",
// 2016), so neither garbage nor a thing that has moved survives in it.

const float HISTORY_WEIGHT = 0.88;
const float TELEPORT_DISTANCE = 150.0; // world units in one frame

// Where the last frame saw a point, as a pixel. It is off the screen if there is no such place.
vec2 previousPixelOf(vec3 viewPoint)
{
    vec3 previous = (omw.prevViewMatrix * (omw.invViewMatrix * vec4(viewPoint, 1.0))).xyz;
    bool hasJumped = length((omw.prevViewMatrix * vec4(omw.eyePos.xyz, 1.0)).xyz) > TELEPORT_DISTANCE;
    return previous.z < 0.0 && !hasJumped ? pixelOf(previous) : vec2(-1.0);
}

void main()
{
    vec2 cell = gl_FragCoord.xy;
    vec4 sum = vec4(0.0);
    vec3 sumOfSquares = vec3(0.0);
    float closest = 0.0;
    float count = 0.0;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
        {
            vec4 ray = readCell(MirrorwindRays, clampToGrid(cell + vec2(x, y)));
            sum += ray;
            sumOfSquares += ray.rgb * ray.rgb;
            closest = max(closest, ray.a);
            count += sign(ray.a);
        }
    if (count == 0.0)
    {
        omw_FragColor = vec4(readTile(MirrorwindAtlas, AMBIENCE_TILE, cell).rgb, 0.0);
        return;
    }
    vec4 mean = sum / count;
    vec3 spread = 0.7 * sqrt(max(sumOfSquares / count - mean.rgb * mean.rgb, 0.0));

    // A reflection moves with its image behind the mirror, not with the mirror.
    vec2 centre = pixelOfCell(cell);
    vec2 previousPixel = previousPixelOf(viewRayAt(centre) / (inverseDepthOf(nearnessAt(centre)) * mean.a));
    vec4 history = readTile(MirrorwindAtlas, GLOSSY_TILE, cellOfPixel(previousPixel));
    float weight = isOnScreen(previousPixel) && history.a > 0.0 ? HISTORY_WEIGHT : 0.0;

    vec3 linearHistory = clamp(toLinear(history.rgb), mean.rgb - spread, mean.rgb + spread);
    omw_FragColor.rgb = fromLinear(max(mix(mean.rgb, linearHistory, weight), 0.0));
    omw_FragColor.a = mix(closest, clamp(history.a, closest - 0.1, closest + 0.1), weight);
}
