// For each cell, what the memory holds along its ray, from where the screen cannot be relied on. A ray that has hit
// something is followed too: the pixels beside that thing's outline need what lies behind it.

#include "memory/recollect.glsl"

#include "memory/trace.glsl"

const float REMEMBERED_THICKNESS = 0.1; // of the distance
const float MIRROR_THICKNESS = 0.03; // the mirror view shows no guesses
const float HEAD_START = 0.8; // of the way to where the screen gives out

float fadingRows()
{
    return isMirrorView() ? 0.0 : uEdgeFade * omw.resolution.y;
}

// In world units along a ray, to where it has a nearness.
float spanToNearness(vec3 viewPoint, vec3 viewDirection, float nearness)
{
    return (1.0 / inverseDepthOf(nearness) + viewPoint.z) / max(-viewDirection.z, 1e-3);
}

// In world units along a ray, to where hits begin to fade at the screen's edge, or NO_HIT if it never gets there.
float spanToEdge(vec3 viewPoint, vec3 viewDirection)
{
    vec2 fade = vec2(0.0, fadingRows());
    // The slopes of the left, bottom, right and top planes, each facing outwards.
    vec4 slopes = vec4(principalPoint(), omw.resolution - fade - principalPoint()) / focalLength().xyxy;
    vec4 inside = -slopes * viewPoint.z - vec4(-viewPoint.xy, viewPoint.xy);
    vec4 closing = slopes * viewDirection.z + vec4(-viewDirection.xy, viewDirection.xy);
    vec4 spans = min(max(inside, 0.0) / max(closing, 1e-9) + NO_HIT * step(closing, vec4(0.0)), NO_HIT);
    return min(min(spans.x, spans.y), min(spans.z, spans.w));
}

float spanToDoubt(vec3 viewPoint, Aim aim, Hit hit)
{
    bool mayMeetABack = (hit.kind == LOST || hit.kind == HIDDEN) && aim.viewDirection.z > TOWARDS_THE_EYE.x;
    if (aim.route == FROM_HAND || mayMeetABack)
        return 0.0;
    float span = spanToEdge(viewPoint, aim.viewDirection);
    if (hit.kind == LOST)
        span = min(span, spanToNearness(viewPoint, aim.viewDirection, hit.unseen.y));
    return span < NO_HIT ? HEAD_START * max(span, 0.0) : NO_HIT;
}

// Pixels beside an outline blend in cells that have no ray, so those take a neighbour's.
vec2 aimedCellNear(vec2 cell)
{
    vec2 neighbour = cell;
    vec2 offset = vec2(0.0, -1.0);
    for (int side = 0; side < 4 && !isAimed(readAim(MirrorwindAims, neighbour)); ++side)
    {
        neighbour = clampToGrid(cell + offset);
        offset = vec2(-offset.y, offset.x);
    }
    return neighbour;
}

// Whether the screen shows a point where a ray's hit on it would not fade.
bool isInPlainView(vec3 viewPoint)
{
    vec2 pixel = pixelOf(vec3(viewPoint.xy, min(viewPoint.z, -1e-3)));
    float inverseDepth = inverseDepthOf(nearnessAt(clampToScreen(floor(pixel) + 0.5)));
    return isOnScreen(pixel) && pixel.y < omw.resolution.y - fadingRows() &&
           -viewPoint.z * inverseDepth < 1.0 + REMEMBERED_THICKNESS;
}

bool hasHitInPlainView(vec2 cell)
{
    Hit hit = readHit(MirrorwindHits, cell);
    return hit.kind == FOUND && isOnScreen(hit.pixel) && hit.pixel.y < omw.resolution.y - fadingRows();
}

// No pixel near such a cell will look behind what the screen shows.
bool isAmidHits(vec2 cell)
{
    bool isAmid = hasHitInPlainView(cell);
    vec2 offset = vec2(1.0);
    for (int corner = 0; corner < 4 && isAmid; ++corner)
    {
        isAmid = hasHitInPlainView(cell + offset);
        offset = vec2(-offset.y, offset.x);
    }
    return isAmid;
}

vec4 texelOfTile(vec2 cell)
{
    cell = aimedCellNear(cell);
    Aim aim = readAim(MirrorwindAims, cell);
    if (!isAimed(aim) || aim.route == TO_SKY || isAmidHits(cell))
        return packRecalled(NOTHING_RECALLED);
    vec2 centre = pixelOfCell(cell);
    vec3 viewPoint = viewPointAt(centre, nearnessAt(centre));
    float start = spanToDoubt(viewPoint, aim, readHit(MirrorwindHits, cell));
    if (start >= uDistance)
        return packRecalled(NOTHING_RECALLED);

    Viewpoint viewpoint = viewpointOf(MirrorwindMemory);
    Sweep sweep = sweepOf(toWorld(viewPoint + start * aim.viewDirection),
                          mat3(omw.invViewMatrix) * aim.viewDirection, viewpoint);
    float thickness = isMirrorView() ? MIRROR_THICKNESS : REMEMBERED_THICKNESS;
    Meeting meeting = traceMemory(MirrorwindMemory, viewpoint, sweep, thickness, aim.roughness);
    if (meeting.progress > 1.0 || (meeting.isGuess && isMirrorView()))
        return packRecalled(NOTHING_RECALLED);

    vec3 worldDirection = normalize(directionOn(sweep, meeting.progress));
    Glimpse glimpse = glimpseTowards(MirrorwindMemory, viewpoint, worldDirection);
    vec3 viewHit = toView(viewpoint.centre + worldDirection / max(glimpse.proximity, 1e-7));
    // The screen knows better, and leaves thin things out on purpose.
    if (isInPlainView(viewHit) && aim.route != FROM_HAND)
        return packRecalled(NOTHING_RECALLED);
    float trust = trustIn(glimpse, clockOf(MirrorwindMemory));
    if (isMirrorView())
        return packRecalled(Recalled(glimpse.colour, sign(trust)));

    // The colour was seen head on, through as much fog as that distance holds.
    float span = distance(viewPoint, viewHit);
    vec3 viewImage = viewPoint * (1.0 + span / length(viewPoint));
    vec3 colour = refogged(glimpse.colour, viewImage, vec3(0.0, 0.0, -length(viewHit)));
    return packRecalled(Recalled(colour, trust * reachOf(span)));
}
