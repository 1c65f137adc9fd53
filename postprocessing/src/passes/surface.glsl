// For each cell, whether it is water or ground, and the best normal that can be had there.

#include "tracing/restore.glsl"

const float NARROWEST_GROUND = 30.0; // world units; a leaf, a rail or a rim is narrower
const float GROUND_BUMPS = 4.0; // world units
const float GROUND_ROLL = 0.1; // how much the slope may change, where one block covers a long stretch

// Whether the surface goes on as the same plane to one side or the other.
bool goesOn(vec2 centre, float nearness, vec2 slope, vec2 offset, float tolerance)
{
    vec2 ahead = clampToScreen(centre + offset);
    vec2 behind = clampToScreen(centre - offset);
    return min(abs(solidNearnessAt(ahead) - nearness - dot(slope, ahead - centre)),
               abs(solidNearnessAt(behind) - nearness - dot(slope, behind - centre))) < tolerance;
}

// Normals alone would also take leaves, the tops of arches and the floor behind glass for ground.
bool isGround(vec2 centre, float nearness, vec3 viewNormal, int kind)
{
    if (isAsNearAsHands(nearness) || dot(viewNormal, viewUp()) < GROUND_LEVELNESS.x)
        return false;
    if (isHard(kind) && dot(viewNormal, viewUp()) > FLOOR_LEVELNESS.y)
        return true;
    vec2 slope = slopeAt(centre, nearness);
    vec3 facet = facetNormal(centre, nearness, slope);
    if (dot(facet, viewUp()) < GROUND_LEVELNESS.x)
        return false;

    vec3 viewPoint = viewPointAt(centre, nearness);
    float eyeHeight = max(-dot(viewPoint, facet), 1.0);
    vec2 reach = NARROWEST_GROUND * vec2(focalLength().x / -viewPoint.z, 1.0 / footprintAt(viewPoint));
    reach = floor(max(reach, blockSize()));
    float tolerance = nearness * max(GROUND_BUMPS, GROUND_ROLL * reach.y * footprintAt(viewPoint)) / eyeHeight;
    return goesOn(centre, nearness, slope, vec2(reach.x, 0.0), tolerance) &&
           goesOn(centre, nearness, slope, vec2(0.0, reach.y), tolerance);
}

Surface surfaceOf(vec2 cell)
{
    const Surface NONE = Surface(vec3(0.0), 0.0);
    vec2 centre = pixelOfCell(cell);
    float nearness = solidNearnessAt(centre);
    if (isWaterAt(centre, nearness))
        return Surface(viewUp(), 0.0);
    State state = unpackState(readSlot(MirrorwindState, STATE_SLOT));
    if (nearness == 0.0 || !solidsMayReflect(state))
        return NONE;

    vec3 viewNormal = storedNormalAt(centre, nearness);
    int kind = readKind(MirrorwindAtlas, cell);
    bool wantsGround = !showsEverySurface() && groundStrength(state) > 0.0;
    bool liesOnGround = wantsGround && isGround(centre, nearness, viewNormal, kind);
    if (!liesOnGround && !reflectsAtAnyAngle(kind, state))
        return NONE;
    // Wet ground is too rough to show a normal's rounding, and puddles lie level.
    if ((showsEverySurface() || omw.isInterior || isShiny(kind)) && isRounded(viewNormal))
        viewNormal = restoreNormal(centre, nearness, viewNormal);
    return Surface(viewNormal, liesOnGround ? nearness : 0.0);
}

void main()
{
    omw_FragColor = packSurface(surfaceOf(gl_FragCoord.xy));
}
