// The screen as a height field. Positions are in pixels, with centres at +0.5, and heights are "nearness": the
// reverse-Z depth, which is 0 for the sky. Planes and rays in the world are linear in (x, y, nearness).

#if __VERSION__ >= 130
    #define TEXEL(image, pixel, size) texelFetch(image, ivec2(pixel), 0)
#else
    #define TEXEL(image, pixel, size) texture2D(image, (floor(pixel) + 0.5) / (size))
#endif

vec2 clampToScreen(vec2 pixel)
{
    return clamp(pixel, vec2(0.5), omw.resolution - 0.5);
}

bool isOnScreen(vec2 pixel)
{
    return all(lessThan(abs(pixel - 0.5 * omw.resolution), 0.5 * omw.resolution));
}

// Pixels per unit of sideways distance, at distance 1.
vec2 focalLength()
{
    return 0.5 * omw.resolution * vec2(omw.projectionMatrix[0][0], omw.projectionMatrix[1][1]);
}

// The pixel straight ahead of the eye. A Lua script can move it off the screen's centre.
vec2 principalPoint()
{
    return 0.5 * omw.resolution * (1.0 - omw.projectionMatrix[2].xy);
}

// From the eye through a pixel, with z = -1.
vec3 viewRayAt(vec2 pixel)
{
    return vec3((pixel - principalPoint()) * (1.0 / focalLength()), -1.0);
}

vec2 pixelOf(vec3 viewPoint)
{
    return viewPoint.xy * focalLength() / -viewPoint.z + principalPoint();
}

vec3 viewUp()
{
    return omw.viewMatrix[2].xyz;
}

// nearness = nearnessScale() * (1 / depth - 1 / far), where depth is the distance along the view axis.
float nearnessScale()
{
    return omw.near * omw.far / (omw.far - omw.near);
}

float inverseDepthOf(float nearness)
{
    return nearness * (1.0 / nearnessScale()) + 1.0 / omw.far;
}

vec3 viewPointAt(vec2 pixel, float nearness)
{
    return viewRayAt(pixel) / inverseDepthOf(nearness);
}

// The water's surface, as nearness = dot(plane, (x, y, 1)). The engine's depth buffer seldom holds it.
vec3 waterPlane()
{
    float eyeHeight = omw.eyePos.z - omw.waterHeight;
    float isSeenFromAbove = float(omw.isWaterEnabled) * float(!omw.isUnderwater) * float(eyeHeight > 0.0);
    vec3 down = viewUp() * (-nearnessScale() * isSeenFromAbove / max(eyeHeight, 1e-3));
    vec2 slope = down.xy / focalLength();
    return vec3(slope, -dot(slope, principalPoint()) - down.z - nearnessScale() / omw.far);
}

float planeAt(vec3 plane, vec2 pixel)
{
    return dot(plane.xy, pixel) + plane.z;
}

// What the depth buffer holds. omw_GetDepth would throw away the precision of reverse Z.
float solidNearnessAt(vec2 pixel)
{
    float stored = TEXEL(omw_SamplerDepth, pixel, omw.resolution).r;
    return OMW_REVERSE_Z == 1 ? stored : 1.0 - stored;
}

float nearnessAt(vec2 centre)
{
    return max(solidNearnessAt(centre), planeAt(waterPlane(), centre));
}

// First-person hands and weapons stay nearer than this many world units, and the ground does not.
const float HANDS_DEPTH = 48.0;

bool isAsNearAsHands(float nearness)
{
    return inverseDepthOf(nearness) * HANDS_DEPTH > 1.0;
}

// The length of level ground that one pixel covers at this point, in world units.
float footprintAt(vec3 viewPoint)
{
    return dot(viewPoint, viewPoint) / (focalLength().y * max(abs(dot(viewPoint, viewUp())), 20.0));
}

// The change of nearness per pixel, each way from the side on which the surface carries on.
vec2 slopeAt(vec2 centre, float nearness)
{
    vec2 after = vec2(nearnessAt(clampToScreen(centre + vec2(1.0, 0.0))),
                      nearnessAt(clampToScreen(centre + vec2(0.0, 1.0)))) - nearness;
    vec2 before = nearness - vec2(nearnessAt(clampToScreen(centre - vec2(1.0, 0.0))),
                                  nearnessAt(clampToScreen(centre - vec2(0.0, 1.0))));
    vec2 beyondScreen = step(omw.resolution - 1.0, centre) - step(centre, vec2(1.0));
    vec2 useAfter = step(abs(after) + beyondScreen, abs(before));
    // A thing one pixel wide has no side to go by, and is taken to face the eye.
    vec2 isWide = step(min(before, -after), vec2(0.02 * nearness));
    return (after * useAfter + before * (1.0 - useAfter)) * isWide;
}

// The normal of the triangle under a pixel.
vec3 facetNormal(vec2 centre, float nearness, vec2 slope)
{
    vec2 tilt = slope * focalLength();
    return normalize(vec3(-tilt, inverseDepthOf(nearness) * nearnessScale() - dot(tilt, viewRayAt(centre).xy)));
}

vec3 colourAt(vec2 pixel)
{
    return omw_GetLastShader(pixel * omw.rcpResolution).rgb;
}
