// Deciding, at each crossing, whether the ray has hit, has hit something out of sight, or goes on.

const int MOST_CROSSINGS = 6;

vec4 hiddenHit(vec2 standIn, float nearness)
{
    return vec4(0.0, 0.0, nearness, -packPixel(standIn));
}

// The step ended behind the surface at `centre`, but solving found no hit on it.
vec4 hitOnHiddenSide(inout March march, Ray ray, vec2 centre, float surface, vec2 slope)
{
    float rayNearness = max(pointOn(ray, dot(centre - ray.start.xy, ray.perPixel.xy)).z, 0.0);
    march.nearestHit = mix(rayNearness, surface, 0.4);
    // A ray that skims a surface which it is leaving only seems to dip into it, by the steps between pixels.
    if (dot(slope, ray.perPixel.xy) < ray.perPixel.z && surface - rayNearness < length(slope))
        return ESCAPED;

    // Things are about as deep as they are wide, so a ray goes on behind one that is thinner than the gap between
    // them. One that got to this depth while something else hid it has most likely hit, however deep it is by now.
    float gapPixels = (inverseDepthOf(surface) / inverseDepthOf(rayNearness) - 1.0) * focalLength().y;
    if (march.before > march.lastInOpen && surface < pointOn(ray, march.lastInOpen).z)
        gapPixels = min(gapPixels, blockSize());
    vec2 inside = centre + 2.0 * gapPixels * ray.perPixel.xy;
    vec2 sideways = 0.4 * gapPixels * vec2(ray.perPixel.y, -ray.perPixel.x);
    float furthest = min(nearnessAt(clampToScreen(inside + sideways)), nearnessAt(clampToScreen(inside - sideways)));
    return furthest > mix(rayNearness, surface, 0.5) ? hiddenHit(centre + ray.perPixel.xy, rayNearness) : ESCAPED;
}

// The surface last passed carries on behind whatever then hid the ray, and may have stopped it there.
vec4 hitBehindCover(inout March march, Ray ray, vec2 centre, vec3 plane)
{
    march.nearestHit = pointOn(ray, march.along).z * (1.0 + CROSSING_THICKNESS);
    vec3 lastHidden = pointOn(ray, march.before);
    bool wasStopped = march.before > march.lastInOpen && planeAt(plane, lastHidden.xy) > lastHidden.z;
    return wasStopped ? hiddenHit(centre, planeAt(plane, centre)) : ESCAPED;
}

// `phase`, from 0 to 1, shifts the steps.
vec4 search(Ray ray, float roughness, float phase)
{
    float end = lengthOf(ray);
    float firstStride = 0.5 * blockSize() * (1.0 + phase);
    March march = March(0.0, 0.5, firstStride, ray.start.z * (1.0 + CROSSING_THICKNESS), 0.0, 0.0, false, false);
    vec4 found = ESCAPED;
    for (int crossing = 0; crossing < MOST_CROSSINGS && march.along < end && found.w == 0.0; ++crossing)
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
        float hit = solveHit(ray, plane);
        if (hit < march.along + march.stride)
            found = vec4(plane, packPixel(pointOn(ray, max(hit, SHORTEST_RAY)).xy));
        else if (march.hasCrossed)
            found = hitOnHiddenSide(march, ray, centre, surface, slope);
        else
            found = hitBehindCover(march, ray, centre, plane);
        march.lastPassed = 0.0;
    }
    return found;
}
