// Deciding, at each crossing, whether the ray has hit, has hit something out of sight, or goes on.

const int MOST_CROSSINGS = 6;

// A thing narrower than a block, such as a rope, is hit by only some of the cells that its reflection crosses. That
// would draw it in dashes on water, so it is left out. Roughness blurs the dashes away.
bool isTooThin(vec2 centre, float nearness)
{
    const float BACKGROUND = 0.9; // of the thing's nearness
    vec2 reach = vec2(ceil(0.7 * blockSize()), 0.0);
    float across = max(nearnessAt(clampToScreen(centre + reach)), nearnessAt(clampToScreen(centre - reach)));
    float along = max(nearnessAt(clampToScreen(centre + reach.yx)), nearnessAt(clampToScreen(centre - reach.yx)));
    return min(across, along) < BACKGROUND * nearness;
}

// The step ended behind the surface at `centre`, but solving found no hit on it.
Hit hitOnHiddenSide(inout March march, Ray ray, vec2 centre, float surface, vec2 slope)
{
    float rayNearness = max(pointOn(ray, dot(centre - ray.start.xy, ray.perPixel.xy)).z, 0.0);
    march.nearestHit = mix(rayNearness, surface, 0.4);
    // A ray that skims a surface which it is leaving only seems to dip into it, by the steps between pixels.
    if (dot(slope, ray.perPixel.xy) < ray.perPixel.z && surface - rayNearness < length(slope))
        return noHit(ESCAPED);

    // Things are about as deep as they are wide, so a ray goes on behind one that is thinner than the gap between
    // them. One that got to this depth while something else hid it has most likely hit, however deep it is by now.
    float gapPixels = (inverseDepthOf(surface) / inverseDepthOf(rayNearness) - 1.0) * focalLength().y;
    if (march.before > march.lastInOpen && surface < pointOn(ray, march.lastInOpen).z)
        gapPixels = min(gapPixels, blockSize());
    vec2 inside = centre + 2.0 * gapPixels * ray.perPixel.xy;
    vec2 sideways = 0.4 * gapPixels * vec2(ray.perPixel.y, -ray.perPixel.x);
    float furthest = min(nearnessAt(clampToScreen(inside + sideways)), nearnessAt(clampToScreen(inside - sideways)));
    bool isWideEnough = furthest > mix(rayNearness, surface, 0.5);
    vec2 standIn = centre + 0.5 * blockSize() * ray.perPixel.xy; // clear of the outline's mixed pixels
    return Hit(isWideEnough ? HIDDEN : ESCAPED, vec3(0.0, 0.0, surface), standIn, vec2(0.0));
}

// `phase`, from 0 to 1, shifts the steps.
Hit search(Ray ray, float roughness, float phase)
{
    float end = lengthOf(ray);
    float firstStride = 0.5 * blockSize() * (1.0 + phase);
    float nearestHit = ray.start.z * (1.0 + CROSSING_THICKNESS);
    March march = March(0.0, 0.5, firstStride, nearestHit, 0.0, 0.0, vec2(0.0), false, false);
    Hit hit = noHit(ESCAPED);
    for (int crossing = 0; crossing < MOST_CROSSINGS && march.along < end && hit.kind == ESCAPED; ++crossing)
    {
        marchToCrossing(march, ray, end, roughness);
        if (!march.hasCrossed && !march.hasOvertaken)
            break;

        vec2 centre = floor(pointOn(ray, march.lastInOpen).xy) + 0.5;
        if (march.hasCrossed)
            centre = firstPixelBehind(ray, march.before, march.along, march.nearestHit);
        vec2 seen = clampToScreen(centre);
        float surface = nearnessAt(seen);
        vec2 slope = slopeAt(seen, surface);
        vec3 plane = vec3(slope, surface - dot(slope, seen));
        float along = solveHit(ray, plane);
        if (along < march.along + march.stride)
            hit = Hit(FOUND, plane, pointOn(ray, max(along, SHORTEST_RAY)).xy, vec2(0.0));
        else if (march.hasCrossed)
            hit = hitOnHiddenSide(march, ray, centre, surface, slope);
        else
            march.nearestHit = pointOn(ray, march.along).z * (1.0 + CROSSING_THICKNESS);
        if (hit.kind != ESCAPED && roughness == 0.0 && !isMirrorView() && isTooThin(seen, surface))
        {
            hit.kind = ESCAPED;
            march.nearestHit = min(march.nearestHit, pointOn(ray, march.along).z);
        }
        march.lastPassed = 0.0;
    }
    if (hit.kind == ESCAPED && march.hidden.y > march.hidden.x)
    {
        hit.kind = LOST;
        hit.unseen = vec2(march.hidden.y < end ? pointOn(ray, march.hidden.y).z : 0.0, pointOn(ray, march.hidden.x).z);
    }
    return hit;
}
