// A reflected ray as a line in (x, y, nearness), and where it meets the height field.

struct Ray
{
    vec3 start;
    vec3 perPixel; // its xy has length 1
};

// A ray that starts at the surface itself. Lifting it along the normal would displace every reflection.
Ray rayFrom(vec2 pixel, float nearness, vec3 viewDirection)
{
    vec3 change = vec3((viewDirection.xy + viewRayAt(pixel).xy * viewDirection.z) * focalLength(),
                       viewDirection.z * inverseDepthOf(nearness) * nearnessScale());
    return Ray(vec3(pixel, nearness), change * inversesqrt(max(dot(change.xy, change.xy), 1e-6)));
}

const float NO_HIT = 1e6;
const int SOLVER_ROUNDS = 3;

// How many pixels along the ray it enters a surface that lies near `plane`, or NO_HIT. Each round moves the plane
// through the depth found under the last answer (Newton's method), so a flat surface takes one read and is exact.
float solveHit(Ray ray, vec3 plane)
{
    float closingRate = dot(plane.xy, ray.perPixel.xy) - ray.perPixel.z;
    float perNearness = 1.0 / max(closingRate, 1e-20);
    float along = (ray.start.z - planeAt(plane, ray.start.xy)) * perNearness;
    float correction = NO_HIT;
    for (int attempt = 0; attempt < SOLVER_ROUNDS; ++attempt)
    {
        vec3 point = ray.start + along * ray.perPixel;
        vec2 centre = clampToScreen(floor(point.xy) + 0.5);
        float surface = nearnessAt(centre);
        correction = (point.z - surface - dot(plane.xy, point.xy - centre)) * perNearness;
        along += correction;
        if (abs(correction) < 0.7 || surface == 0.0)
            break;
    }
    vec3 hit = ray.start + along * ray.perPixel;
    return abs(correction) < 1.5 && along > 0.0 && isOnScreen(hit.xy) && hit.z > 1e-9 ? along : NO_HIT;
}

// What a cell's ray found is one texel: a plane, and in w the pixel, as 12:12 bits of the screen. w is 0 for
// nothing, and negative where the true hit is hidden and the pixel only stands in for it.
float packPixel(vec2 pixel)
{
    vec2 code = clamp(floor(pixel * omw.rcpResolution * 4095.0), 0.0, 4094.0);
    return code.y * 4096.0 + code.x + 1.0;
}

vec2 unpackPixel(float packedPixel)
{
    float code = abs(packedPixel) - 1.0;
    float row = floor(code / 4096.0);
    return (vec2(code - row * 4096.0, row) + 0.5) * omw.resolution / 4095.0;
}

// Flags above the four bits of a cell's candidates.
const float SOME_RAY_ESCAPED = 16.0;
const float WATER_HAS_REFLECTIONS = 32.0;
