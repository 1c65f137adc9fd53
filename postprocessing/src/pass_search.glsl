// One ray for each cell marches along the screen, and stores the plane of the surface that it hits.

const int MOST_CROSSINGS = 4;
const int BISECTIONS = 4;
const float CROSSING_THICKNESS = 0.12; // of the depth; further behind a surface than this, a ray cannot have hit it

// A microfacet normal drawn from GGX (Walter et al., "Microfacet Models for Refraction through Rough Surfaces",
// 2007), without its far tail. Any 3x3 cells hold nine well-spread draws, which change each frame.
vec3 microfacetNormal(Material material, vec2 cell)
{
    float index = dot(floor(mod(cell, 3.0)), vec2(3.0, 1.0));
    vec2 draw = vec2((index + frameNoise().x) * (0.97 / 9.0), index * 0.381966 + frameNoise().y);
    vec3 across = normalize(cross(material.viewNormal, vec3(1.0, 0.001, 0.001)));
    vec3 sideways = cos(6.283185 * draw.y) * across + sin(6.283185 * draw.y) * cross(material.viewNormal, across);
    return normalize(material.viewNormal + sideways * material.roughness * sqrt(draw.x / (1.0 - draw.x)));
}

// In pixels, to the screen's edge or the far plane.
float lengthOf(Ray ray)
{
    vec2 toEdge = abs(step(0.0, ray.perPixel.xy) * (omw.resolution - 0.02) + 0.01 - ray.start.xy) /
                  max(abs(ray.perPixel.xy), 1e-6);
    return min(min(toEdge.x, toEdge.y), ray.start.z / max(-ray.perPixel.z, 1e-20));
}

// Narrows a step that ends behind the height field down to the first pixel behind it.
vec2 firstPixelBehind(Ray ray, float before, float after, float nearestHit)
{
    for (int bisection = 0; bisection < BISECTIONS; ++bisection)
    {
        float middle = 0.5 * (before + after);
        vec3 point = ray.start + middle * ray.perPixel;
        float surface = nearnessAt(point.xy);
        bool isBehind = surface > point.z && surface < nearestHit;
        after = isBehind ? middle : after;
        before = isBehind ? before : middle;
    }
    return floor(ray.start.xy + after * ray.perPixel.xy) + 0.5;
}

// Things are about as deep as they are wide. So a ray that passes behind something wider than the gap has run into
// its hidden side, and one behind something thinner goes on.
bool hitsHiddenSide(Ray ray, vec2 centre, float surface)
{
    float rayNearness = ray.start.z + dot(centre - ray.start.xy, ray.perPixel.xy) * ray.perPixel.z;
    float gap = (inverseDepthOf(surface) / inverseDepthOf(max(rayNearness, 0.0)) - 1.0) * focalLength().y;
    vec2 inside = centre + 0.7 * gap * ray.perPixel.xy;
    vec2 sideways = 0.3 * gap * vec2(ray.perPixel.y, -ray.perPixel.x);
    return min(nearnessAt(clampToScreen(inside + sideways)), nearnessAt(clampToScreen(inside - sideways))) >
           mix(rayNearness, surface, 0.5);
}

vec4 search(Ray ray, float phase)
{
    float end = lengthOf(ray);
    float longestStep = 2.0 * blockSize();
    float stride = 0.5 * blockSize() * (1.0 + phase);
    float along = 0.5;
    float lastInOpen = ray.start.z;
    vec4 found = vec4(0.0);
    for (int crossing = 0; crossing < MOST_CROSSINGS; ++crossing)
    {
        // A thing far in front of where the ray was last in the open only hides it, and the march goes on behind.
        float before;
        float nearestHit;
        bool hasCrossed = false;
        while (along < end)
        {
            before = along;
            along = min(along + stride, end);
            stride = min(stride * 1.3, longestStep);
            vec3 point = ray.start + along * ray.perPixel;
            float surface = nearnessAt(point.xy);
            nearestHit = max(lastInOpen, point.z) * (1.0 + CROSSING_THICKNESS);
            lastInOpen = surface > point.z ? lastInOpen : point.z;
            hasCrossed = surface > max(point.z, 1e-9) && surface < nearestHit;
            if (hasCrossed)
                break;
        }
        if (!hasCrossed)
            break;

        vec2 centre = firstPixelBehind(ray, before, along, nearestHit);
        float surface = nearnessAt(centre);
        vec2 slope = slopeAt(centre, surface);
        vec3 plane = vec3(slope, surface - dot(slope, centre));
        float hit = solveHit(ray, plane);
        if (hit < along + longestStep)
            return vec4(plane, packPixel(ray.start.xy + hit * ray.perPixel.xy));
        if (found.w == 0.0 && hitsHiddenSide(ray, centre, surface))
            found = vec4(plane, -packPixel(centre + ray.perPixel.xy));
        lastInOpen = min(ray.start.z + along * ray.perPixel.z, surface / (1.0 + 1.2 * CROSSING_THICKNESS));
    }
    return found;
}

void main()
{
    omw_FragColor = vec4(0.0);
    vec2 cell = gl_FragCoord.xy;
    vec4 surface = CELL(MirrorwindSurface, cell);
    if (surface.w == 0.0)
        return;

    vec2 centre = pixelOfCell(cell);
    float nearness = nearnessAt(centre);
    Material material = materialOf(isWaterAt(centre, solidNearnessAt(centre)), normalize(surface.xyz),
                                   1.0 / inverseDepthOf(nearness), TEXEL(omw_SamplerLastPass, cell, omw.resolution).a);
    vec3 viewDirection = reflect(normalize(viewRayAt(centre)), microfacetNormal(material, cell));
    // A rough ray that points into its own surface bounces off it once more.
    viewDirection -= 2.0 * min(dot(viewDirection, material.viewNormal), 0.0) * material.viewNormal;
    // The four cells around a pixel step out of phase, so that together they miss less.
    omw_FragColor = search(rayFrom(centre, nearness, viewDirection), dot(floor(mod(cell, 2.0)), vec2(0.5, 0.25)));
}
