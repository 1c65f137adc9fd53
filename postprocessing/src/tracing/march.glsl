// Stepping along a ray to the next place where it may have hit something.

const int BISECTIONS = 4;
const float STEP_GROWTH = 1.4;
const float LONGEST_STEP = 2.5; // blocks
const float CROSSING_THICKNESS = 0.1; // of the depth; further behind a surface than this, a ray cannot have hit it

// In pixels, to the edge of the searched area or the far plane.
float lengthOf(Ray ray)
{
    vec2 toEdge = abs(step(0.0, ray.perPixel.xy) * omw.resolution - ray.start.xy) + searchMargin() - 0.01;
    toEdge /= max(abs(ray.perPixel.xy), 1e-6);
    // A ray that comes straight back to the eye never leaves its pixel, and would be marched for ever.
    float toAnyEdge = min(min(toEdge.x, toEdge.y), 2.0 * (omw.resolution.x + omw.resolution.y));
    return min(toAnyEdge, ray.start.z / max(-ray.perPixel.z, 1e-20));
}

// Narrows a step that ends behind the height field down to the first pixel behind it.
vec2 firstPixelBehind(Ray ray, float before, float after, float nearestHit)
{
    for (int bisection = 0; bisection < BISECTIONS; ++bisection)
    {
        float middle = 0.5 * (before + after);
        vec3 point = pointOn(ray, middle);
        float surface = nearnessAt(clampToScreen(point.xy));
        bool isBehind = surface > point.z && surface < nearestHit;
        after = isBehind ? middle : after;
        before = isBehind ? before : middle;
    }
    return floor(ray.start.xy + after * ray.perPixel.xy) + 0.5;
}

struct March
{
    float before; // pixels along the ray: the last step's start
    float along; // and its end
    float stride;
    float nearestHit; // a surface nearer than this only hides the ray, which goes on behind it
    float lastInOpen; // pixels along the ray, where it was last in front of the height field
    float lastPassed; // the nearness of the surface there
    vec2 hidden; // pixels along the ray: the ends of its longest stretch behind something
    bool hasCrossed; // the step ended behind a surface that the ray may have hit
    bool hasOvertaken; // the ray is now beyond the surface last passed, though no step ended behind it
};

void marchToCrossing(inout March march, Ray ray, float end, float roughness)
{
    // A step may be as long as the blur is wide there. Rough rays spread by twice alpha to either side.
    float blurPerPixel = min(4.0 * roughness, 0.25);
    do
    {
        march.before = march.along;
        march.along = min(march.along + march.stride, end);
        march.nearestHit += max(ray.perPixel.z, 0.0) * march.stride;
        march.stride = min(march.stride * STEP_GROWTH, max(LONGEST_STEP * blockSize(), blurPerPixel * march.along));

        vec3 point = pointOn(ray, march.along);
        float surface = nearnessAt(clampToScreen(point.xy));
        bool isBehind = surface > max(point.z, 1e-9);
        march.hasCrossed = isBehind && surface < march.nearestHit;
        bool hasDropped = march.lastPassed > (1.0 + CROSSING_THICKNESS) * surface;
        bool endsHidden = march.along == end && !march.hasCrossed;
        march.hasOvertaken = march.lastPassed > point.z && (isBehind ? endsHidden : hasDropped);
        vec2 stretch = vec2(march.lastInOpen, min(march.along + march.stride, end));
        if (isBehind && stretch.y - stretch.x > march.hidden.y - march.hidden.x)
            march.hidden = stretch;
        if (!isBehind && !march.hasOvertaken)
        {
            march.nearestHit = point.z * (1.0 + CROSSING_THICKNESS);
            march.lastInOpen = march.along;
            march.lastPassed = surface;
        }
    } while (!march.hasCrossed && !march.hasOvertaken && march.along < end);
}
