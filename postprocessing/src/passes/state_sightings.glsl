// Whether the eye can see each light. The engine's lights shine through walls, and their glints must not.

const int SIGHT_LINES = 12;
const float LAMP_RADIUS = 45.0; // world units; anything this close to a light is taken for its own lamp
const float SIGHT_SPREAD = 25.0; // world units, so that a rope or a post hides only part of a light
const float SUN_SPREAD = 0.04; // radians

vec3 horizontal(vec3 viewVector)
{
    return viewVector - dot(viewVector, viewUp()) * viewUp();
}

// (1 if the line is clear, 1), or 0 where the screen cannot tell.
vec2 lookTowards(vec3 viewTarget, bool isSun)
{
    vec2 pixel = pixelOf(vec3(viewTarget.xy, min(viewTarget.z, -1.0)));
    vec2 centre = clampToScreen(floor(pixel) + 0.5);
    float nearness = solidNearnessAt(centre);
    vec3 viewSeen = viewPointAt(centre, nearness);
    if (isAsNearAsHands(nearness) || viewTarget.z > 0.0)
        return vec2(0.0);
    if (isOnScreen(pixel))
        return vec2(nearness == 0.0 || (!isSun && length(viewSeen) > length(viewTarget) - LAMP_RADIUS), 1.0);

    // A wall at the screen's edge is taken to go on beyond it.
    const float STEEPEST_GROUND = 0.7;
    bool isWall = nearness > 0.0 && dot(storedNormalAt(centre, nearness), viewUp()) < STEEPEST_GROUND;
    bool isBeyond = length(horizontal(viewSeen)) > length(horizontal(viewTarget)) - LAMP_RADIUS;
    return isWall && !isSun ? vec2(isBeyond, 1.0) : vec2(0.0);
}

float visibilityOf(vec3 viewTarget, float spread, bool isSun, float remembered)
{
    vec2 sum = vec2(0.0);
    for (int line = 0; line < SIGHT_LINES; ++line)
        sum += lookTowards(viewTarget + vec3(spread * pointInDisc(line, SIGHT_LINES), 0.0), isSun);
    return mix(remembered, sum.x / max(sum.y, 1.0), sum.y / float(SIGHT_LINES));
}

// The engine's order changes as the player walks, so a light is known by its place. The sun's is 0.
Sighting sight(int slot, bool hasHistory)
{
    bool isSun = slot == SUN_SLOT;
    if (slot - FIRST_LIGHT_SLOT >= lightCount())
        return Sighting(vec3(0.0), 1.0);

    vec3 worldPoint = isSun ? vec3(0.0) : omw_GetPointLightWorldPos(slot - FIRST_LIGHT_SLOT);
    float remembered = 1.0;
    for (int other = isSun ? SUN_SLOT : FIRST_LIGHT_SLOT; other < (isSun ? FIRST_LIGHT_SLOT : SLOTS); ++other)
    {
        Sighting last = unpackSighting(readStateCopy(MirrorwindCandidates, other));
        if (distance(last.worldPoint, worldPoint) < SIGHT_SPREAD && hasHistory && abs(last.visibility - 0.5) <= 0.5)
            remembered = last.visibility;
    }
    vec3 viewTarget = isSun ? mat3(omw.viewMatrix) * omw.sunPos.xyz * omw.far : toView(worldPoint);
    float spread = isSun ? SUN_SPREAD * omw.far : SIGHT_SPREAD;
    return Sighting(worldPoint, visibilityOf(viewTarget, spread, isSun, remembered));
}
