// The glossy reflection: the rays of 3x3 cells, blended with earlier frames. The history is 8-bit, so it cannot
// hold a NaN, and it is clamped to what this frame's rays allow (Salvi, "An Excursion in Temporal Supersampling",
// 2016), so neither garbage nor a thing that has moved survives in it.

const float WEIGHT_FOR_NEW_RAYS = 0.88;
const float WEIGHT_FOR_FIXED_RAYS = 0.7; // they need history only to steady a moving picture
const float COLOUR_LEEWAY = 0.7; // standard deviations
const float CLOSENESS_LEEWAY = 0.1;

// Where the last frame saw a point, as a pixel. It is off the screen if there is no such place.
vec2 previousPixelOf(vec3 viewPoint)
{
    vec3 previous = (omw.prevViewMatrix * (omw.invViewMatrix * vec4(viewPoint, 1.0))).xyz;
    return previous.z < 0.0 && !hasEyeJumped() ? pixelOf(previous) : vec2(-1.0);
}

// A pot must not share the rays of the table under it. A cell with no normal of its own shares any.
bool facesAnotherWay(vec3 viewNormal, vec2 neighbour)
{
    const float LEAST_ALIKE = 0.7; // the cosine of 45 degrees
    return dot(viewNormal, unpackSurface(readCell(MirrorwindSurface, neighbour)).viewNormal) <
           LEAST_ALIKE * dot(viewNormal, viewNormal);
}

void main()
{
    vec2 cell = gl_FragCoord.xy;
    vec3 viewNormal = unpackSurface(readCell(MirrorwindSurface, cell)).viewNormal;
    Glossy sum = Glossy(vec3(0.0), 0.0);
    vec3 sumOfSquares = vec3(0.0);
    float closest = 0.0;
    float count = 0.0;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
        {
            vec2 neighbour = clampToGrid(cell + vec2(x, y));
            Glossy ray = unpackGlossy(readCell(MirrorwindRays, neighbour));
            if (MIRRORWIND_MATERIALS == 1 && facesAnotherWay(viewNormal, neighbour))
                continue;
            sum = Glossy(sum.colour + ray.colour, sum.closeness + ray.closeness);
            sumOfSquares += ray.colour * ray.colour;
            closest = max(closest, ray.closeness);
            count += sign(ray.closeness);
        }
    if (count == 0.0)
    {
        omw_FragColor = packGlossy(Glossy(readTile(MirrorwindAtlas, AMBIENCE_TILE, cell).rgb, 0.0));
        return;
    }
    vec3 mean = sum.colour / count;
    vec3 leeway = COLOUR_LEEWAY * sqrt(max(sumOfSquares / count - mean * mean, 0.0));

    // A reflection moves with its image behind the mirror, not with the mirror.
    vec2 centre = pixelOfCell(cell);
    vec2 previousPixel = previousPixelOf(viewPointAt(centre, nearnessAt(centre)) * (count / sum.closeness));
    Glossy history = unpackGlossy(readTile(MirrorwindAtlas, GLOSSY_TILE, cellOfPixel(previousPixel)));
    float weight = groundRoughness() > ROUGHNESS_NEEDING_NEW_RAYS ? WEIGHT_FOR_NEW_RAYS : WEIGHT_FOR_FIXED_RAYS;
    weight *= float(isOnScreen(previousPixel) && history.closeness > 0.0);

    vec3 linearHistory = clamp(toLinear(history.colour), mean - leeway, mean + leeway);
    float lastCloseness = clamp(history.closeness, closest - CLOSENESS_LEEWAY, closest + CLOSENESS_LEEWAY);
    omw_FragColor = packGlossy(Glossy(fromLinear(max(mix(mean, linearHistory, weight), 0.0)),
                                      mix(closest, lastCloseness, weight)));
}
