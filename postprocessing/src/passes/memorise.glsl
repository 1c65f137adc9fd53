// For each direction from the viewpoint, what the screen shows there, or else what was remembered.

#include "memory/update_area.glsl"

#include "memory/recollect.glsl"

#include "memory/trace.glsl"

const float NEAREST_REMEMBERED = 1.5 * HANDS_DEPTH; // world units; a weapon reaches further than a hand
const float CARRIED_THICKNESS = 0.02; // any more, and things would grow each time that the viewpoint moves
const int SIGHTING_ROUNDS = 3;
const float SAME_DISTANCE = 0.1;
const float PASSING_TIME = 0.6; // seconds; someone who walks covers one direction for less

// The last panorama, seen from the new viewpoint.
Glimpse carriedOver(vec3 worldDirection, Viewpoint last, Viewpoint viewpoint)
{
    Sweep sweep = sweepOf(viewpoint.centre + NEAREST_REMEMBERED * worldDirection, worldDirection, last);
    float progress = traceMemory(MirrorwindMemory, last, sweep, CARRIED_THICKNESS, 0.0).progress;
    vec3 lastDirection = normalize(directionOn(sweep, min(progress, 1.0)));
    Glimpse glimpse = glimpseTowards(MirrorwindMemory, last, lastDirection);
    // A ray that met nothing and does not end in the sky went where the last viewpoint could not see.
    if (progress > 1.0 && glimpse.proximity > 0.0)
        return UNSEEN;
    glimpse.proximity /= length(lastDirection + glimpse.proximity * (last.centre - viewpoint.centre));
    return glimpse;
}

// What the screen shows where it would show a point that lies in a direction from the viewpoint.
struct Sight
{
    bool isClear; // it is on the screen, and no hand is in the way
    vec2 pixel;
    float proximity; // of what is there
    float stray; // the angle between that and the direction
};

Sight sightOf(vec3 viewDirection, float proximity, vec3 viewCentre)
{
    vec3 towardsPoint = viewDirection + proximity * viewCentre;
    vec2 pixel = pixelOf(vec3(towardsPoint.xy, min(towardsPoint.z, -1e-3)));
    float nearness = nearnessAt(clampToScreen(floor(pixel) + 0.5));
    float inverseDepth = nearness > 0.0 ? inverseDepthOf(nearness) : 0.0;
    vec3 towardsSeen = viewRayAt(pixel) - inverseDepth * viewCentre;
    float scale = inversesqrt(max(dot(towardsSeen, towardsSeen), 1e-6));
    return Sight(isOnScreen(pixel) && inverseDepth * NEAREST_REMEMBERED < 1.0, pixel, inverseDepth * scale,
                 distance(towardsSeen * scale, viewDirection));
}

bool seesPast(Sight sight, float proximity)
{
    return sight.isClear && sight.proximity < (1.0 - SAME_DISTANCE) * proximity;
}

// Someone walks off while the screen shows only their legs. Their head goes when what it stood on does.
bool hasLostItsFooting(Glimpse old, vec3 worldDirection, Viewpoint viewpoint)
{
    const float TALLEST_PERSON = 170.0; // world units
    const float INSIDE_THE_EDGE = 0.96; // of the slope of the screen's top
    vec3 offset = worldDirection / max(old.proximity, 1e-6);
    vec3 viewPoint = toView(viewpoint.centre + offset);
    vec3 topNormal = vec3(0.0, 1.0, INSIDE_THE_EDGE * viewRayAt(omw.resolution).y);
    float drop = dot(viewPoint, topNormal) / max(dot(viewUp(), topNormal), 1e-3);
    if (drop < 0.0 || drop > TALLEST_PERSON || old.proximity == 0.0)
        return false;

    // A texel at the outline of something that stands still is half off it, so those to both sides must go too.
    const float SIDESTEP = 1.5 * TEXEL_ANGLE;
    vec3 footing = offset - vec3(0.0, 0.0, drop);
    float proximity = 1.0 / length(footing);
    bool hadFooting = false;
    for (float side = -SIDESTEP; side < 1.5 * SIDESTEP; side += SIDESTEP)
    {
        vec2 texel = floor(texelTowards(footing * proximity + side * omw.invViewMatrix[0].xyz)) + 0.5;
        if (abs(readGlimpse(MirrorwindMemory, viewpoint, texel).proximity - proximity) > SAME_DISTANCE * proximity)
            continue;
        vec3 viewDirection = mat3(omw.viewMatrix) * directionOfTexel(texel);
        if (!seesPast(sightOf(viewDirection, proximity, toView(viewpoint.centre)), proximity))
            return false;
        hadFooting = true;
    }
    return hadFooting;
}

Glimpse refreshed(Glimpse old, vec3 worldDirection, Viewpoint viewpoint, float now)
{
    vec3 viewDirection = mat3(omw.viewMatrix) * worldDirection;
    vec3 viewCentre = toView(viewpoint.centre);
    Sight sight = sightOf(viewDirection, old.proximity, viewCentre);
    if (!sight.isClear && hasLostItsFooting(old, worldDirection, viewpoint))
        return UNSEEN;
    bool hasGone = seesPast(sight, old.proximity);
    // Where on the screen to look depends on the distance, so each answer gives a better place.
    for (int attempt = 1; attempt < SIGHTING_ROUNDS && sight.stray > 0.25 * TEXEL_ANGLE; ++attempt)
        sight = sightOf(viewDirection, sight.proximity, viewCentre);
    if (!sight.isClear || sight.stray > TEXEL_ANGLE)
        return hasGone ? UNSEEN : old;

    // What comes in front is remembered only once it has stayed. While the game is paused, nothing can be passing.
    bool isInFront = old.isKnown && sight.proximity > (1.0 + SAME_DISTANCE) * old.proximity;
    if (isInFront && omw.deltaSimulationTime > 0.0 && now - old.seenAt < PASSING_TIME)
        return old;
    return Glimpse(true, sight.proximity, colourAt(sight.pixel), now);
}

void main()
{
    vec2 texel = gl_FragCoord.xy;
    if (!mayChange(texel))
        discard;
    if (texel.y > PANORAMA_SIZE)
    {
        omw_FragColor = readSlot(MirrorwindState, int(min(texel.x, STATE_SIZE.x - 1.0)));
        return;
    }

    Viewpoint last = unpackViewpoint(readSlot(MirrorwindState, LAST_VIEWPOINT_SLOT));
    Viewpoint viewpoint = unpackViewpoint(readSlot(MirrorwindState, VIEWPOINT_SLOT));
    vec3 worldDirection = directionOfTexel(texel);
    Glimpse glimpse = UNSEEN;
    if (last.seal == viewpoint.seal)
        glimpse = readGlimpse(MirrorwindMemory, viewpoint, texel);
    else if (last.seal != NO_VIEWPOINT.seal)
        glimpse = carriedOver(worldDirection, last, viewpoint);
    if (!omw.isUnderwater)
        glimpse = refreshed(glimpse, worldDirection, viewpoint,
                            unpackMemoryClock(readSlot(MirrorwindState, MEMORY_CLOCK_SLOT)).now);
    omw_FragColor = packGlimpse(glimpse, viewpoint);
}
