// A reflected ray as a line in (x, y, nearness), and where it meets the height field.

struct Ray
{
    vec3 start;
    vec3 perPixel; // its xy has length 1
};

// A ray that starts at the surface itself. Lifting it along the normal would displace every reflection.
Ray rayFrom(vec2 pixel, float nearness, vec3 viewDirection)
{
    const float LEAST_MOVEMENT = 1e-3; // pixels; a ray straight at the eye or away from it stays in its pixel
    vec3 change = vec3((viewDirection.xy + viewRayAt(pixel).xy * viewDirection.z) * focalLength(),
                       viewDirection.z * inverseDepthOf(nearness) * nearnessScale());
    return Ray(vec3(pixel, nearness),
               change * inversesqrt(max(dot(change.xy, change.xy), LEAST_MOVEMENT * LEAST_MOVEMENT)));
}

// With the camera tilted, rays from the screen's sides soon leave it. They go on over a margin in which the last
// column of pixels is taken to continue, and fade there.
vec2 searchMargin()
{
    const float MARGIN_WIDTH = 0.08; // screen heights
    return vec2(MARGIN_WIDTH * omw.resolution.y, 0.0);
}

// In pixels from the searched area's sides, and from its top and bottom.
vec2 distanceInside(vec2 pixel)
{
    return min(pixel, omw.resolution - pixel) + searchMargin();
}

vec3 pointOn(Ray ray, float along)
{
    return ray.start + along * ray.perPixel;
}

const float NO_HIT = 1e6; // pixels, and far beyond any screen
const float SHORTEST_RAY = 1.5; // pixels; a shorter one would show the mirror's own colour
const int SOLVER_ROUNDS = 3;
const float LEAST_CLOSING_RATE = 1e-14; // nearness per pixel; a ray that closes more slowly runs beside the plane
const float LEAST_HIT_NEARNESS = 1e-9; // anything further is sky
const float HIT_DEPTH_TOLERANCE = 0.4; // in widths of a pixel at the ray's start
const vec2 HIT_TOLERANCE_RANGE = vec2(0.1, 0.7); // pixels along the ray
const float OUTLINE_WIDTH = 1.5; // pixels

// How many pixels along the ray it enters a surface that lies near `plane`, or NO_HIT. Each round moves the plane
// through the depth found under the last answer (Newton's method), so a flat surface takes one read and is exact.
float solveHit(Ray ray, vec3 plane)
{
    float closingRate = dot(plane.xy, ray.perPixel.xy) - ray.perPixel.z;
    float perNearness = 1.0 / max(closingRate, LEAST_CLOSING_RATE);
    float along = (ray.start.z - planeAt(plane, ray.start.xy)) * perNearness;
    // The ray's own start is a solution too, and is kept out of reach.
    float least = closingRate > LEAST_CLOSING_RATE ? 0.5 * abs(along) - 1.0 : NO_HIT;
    // In pixels. The more edge-on the plane, the more depth a pixel's error hides.
    float tolerance = clamp(HIT_DEPTH_TOLERANCE * ray.start.z * perNearness / focalLength().y,
                            HIT_TOLERANCE_RANGE.x, HIT_TOLERANCE_RANGE.y);
    float hit = NO_HIT;
    for (int attempt = 0; attempt < SOLVER_ROUNDS; ++attempt)
    {
        // The answer for a ray that does not close on the plane would grow each round, until it overflowed.
        along = clamp(along, -NO_HIT, NO_HIT);
        vec3 point = pointOn(ray, along);
        vec2 centre = clampToScreen(floor(point.xy) + 0.5);
        float surface = nearnessAt(centre);
        float correction = (point.z - surface - dot(plane.xy, point.xy - centre)) * perNearness;
        bool hasConverged = abs(correction) < tolerance;
        // Where a round thing curves out of sight there is no converging, and a pixel just inside its outline must
        // do.
        if (hasConverged || abs(correction + 0.5 * OUTLINE_WIDTH) < 0.5 * OUTLINE_WIDTH)
            hit = along + (hasConverged ? correction : dot(centre - point.xy, ray.perPixel.xy));
        if (hasConverged || surface == 0.0)
            break;
        along += correction;
    }
    vec3 point = pointOn(ray, hit);
    bool isInReach = all(greaterThan(distanceInside(point.xy), vec2(0.0))) && point.z > LEAST_HIT_NEARNESS;
    return hit > least && isInReach ? hit : NO_HIT;
}
