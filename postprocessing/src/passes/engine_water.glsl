// Reads, for each cell, what the engine's water shader says that it has reflected there.

const EngineReflection UNKNOWN = EngineReflection(vec3(0.0), 1.0);

vec4 texelOfTile(vec2 cell)
{
    vec2 centre = pixelOfCell(cell);
    bool isNearWater = planeAt(waterPlane(), centre - vec2(0.0, 2.0 * blockSize())) > 0.0;
    if (!isNearWater || unpackState(readSlot(MirrorwindState, STATE_SLOT)).waterHasMessage <= 0.0)
        return packEngineReflection(UNKNOWN);

    // A cell on a leg or a hull speaks for the water beside it.
    vec2 pixel = centre;
    vec2 offset = vec2(0.0, -2.0 * blockSize());
    bool isKnown = hasWholeMessageNear(pixel);
    for (int side = 0; side < 4 && !isKnown; ++side)
    {
        pixel = centre + offset;
        isKnown = hasWholeMessageNear(pixel);
        offset = vec2(-offset.y, offset.x);
    }
    if (!isKnown)
        return packEngineReflection(UNKNOWN);

    vec3 colour = colourInMessageNear(pixel);
    float strayed = 0.0;
    offset = vec2(1.5 * blockSize());
    for (int corner = 0; corner < 4; ++corner)
    {
        if (hasMessageNear(pixel + offset))
            strayed = max(strayed, abs(colourInMessageNear(pixel + offset).g - colour.g));
        offset = vec2(-offset.y, offset.x);
    }
    return packEngineReflection(EngineReflection(colour, strayed));
}
