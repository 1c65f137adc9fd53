// For each cell, the colour that its ray brings back, in linear light.

const float UNDERSIDE_SHADE = 0.75; // a side that only a mirror below can see gets less light
const int FILL_STEPS = 9;
const float FILL_GROWTH = 1.6; // the last step is 50 cells long

vec4 shadeHit(Hit hit, vec2 cell, vec3 backdrop)
{
    if (hit.kind < HIDDEN)
        return packGlossy(Glossy(toLinear(backdrop), SKY_CLOSENESS));
    vec2 centre = pixelOfCell(cell);
    Path path = pathBetween(vec3(centre, nearnessAt(centre)), vec3(hit.pixel, nearnessOf(hit)));
    vec4 light = lightAlong(path, colourAt(hit.pixel) * (hit.kind == HIDDEN ? UNDERSIDE_SHADE : 1.0));
    // A thing's front is a fair guess at its underside, but a poor one at its back.
    if (hit.kind == HIDDEN)
        light.a *= 1.0 - rise(TOWARDS_THE_EYE, (path.viewHit.z - path.viewPoint.z) / path.span);
    return packGlossy(Glossy(toLinear(mix(backdrop, light.rgb, light.a)), max(path.closeness, SKY_CLOSENESS)));
}

// Whether a neighbour's ray tells what a lost one met. The thing that hid the lost one does not.
bool tellsOf(Hit lost, Hit neighbour)
{
    return neighbour.kind == ESCAPED || (neighbour.kind >= HIDDEN && nearnessOf(neighbour) < lost.unseen.y);
}

// A lost ray most likely met what the nearest rays beside it met. Neither the sky nor the thing that hid it would do:
// one leaves a hole in the reflection, and the other a copy of its shape.
vec4 shadeLost(Hit lost, vec2 cell, vec3 backdrop)
{
    float totalWeight = 1e-4;
    vec4 sum = totalWeight * shadeHit(noHit(ESCAPED), cell, backdrop);
    for (float side = -1.0; side <= 1.0; side += 2.0)
    {
        float reach = 0.0;
        Hit hit = noHit(LOST);
        for (int tried = 0; tried < FILL_STEPS && !tellsOf(lost, hit); ++tried)
        {
            reach = floor(max(reach * FILL_GROWTH, reach + 1.0));
            hit = readHit(MirrorwindHits, cell + vec2(side * reach, 0.0));
        }
        float weight = float(tellsOf(lost, hit)) / reach;
        // The lost ray was in plain view by the time it got that far, and met nothing.
        if (hit.kind >= HIDDEN && nearnessOf(hit) < lost.unseen.x)
            hit.kind = ESCAPED;
        sum += weight * shadeHit(hit, clampToGrid(cell + vec2(side * reach, 0.0)), backdrop);
        totalWeight += weight;
    }
    return sum / totalWeight;
}

void main()
{
    vec2 cell = gl_FragCoord.xy;
    Hit hit = readHit(MirrorwindHits, cell);
    omw_FragColor = packGlossy(Glossy(vec3(0.0), 0.0));
    if (hit.kind == NOT_TRACED)
        return;
    Recalled recalled = readRecalled(MirrorwindAtlas, cell);
    vec3 backdrop = backdropOf(MirrorwindAtlas, cell, recalled);
    if (hit.kind == LOST && recalled.trust < 0.5)
        omw_FragColor = shadeLost(hit, cell, backdrop);
    else
        omw_FragColor = shadeHit(hit, cell, backdrop);
}
