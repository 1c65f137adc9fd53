// The only pass at full size. Where a reflection is sharp, the pixel's own ray is solved against the planes that the
// cells around it found. Where it is blurred, the grid's glossy picture is enough.

#include "composite.glsl"

vec2 cellBelowLeftOf(vec2 pixel)
{
    return floor(cellOfPixel(pixel) - 0.499) + 0.5;
}

float nearestHit(Ray ray, vec2 cell, float candidates)
{
    float nearest = NO_HIT;
    while (candidates > 0.0)
    {
        float bit = candidates >= 8.0 ? 8.0 : candidates >= 4.0 ? 4.0 : candidates >= 2.0 ? 2.0 : 1.0;
        candidates -= bit;
        vec2 offset = vec2(bit == 2.0 || bit == 8.0, bit >= 4.0);
        nearest = min(nearest, solveHit(ray, CELL(MirrorwindCandidates, cell + offset).xyz));
    }
    return nearest;
}

// The mirror reflection, and in alpha the confidence in it. `glossy` fills in where the hit is hidden.
vec4 sharpReflection(vec2 pixel, float nearness, vec3 viewNormal, float code, vec3 ambience, vec3 glossy)
{
    Ray ray = rayFrom(pixel, nearness, reflect(viewRayAt(pixel), viewNormal));
    float along = nearestHit(ray, cellBelowLeftOf(pixel), mod(code, SOME_RAY_ESCAPED));
    vec3 hit = ray.start + along * ray.perPixel;
    if (isMirrorView())
        return along < NO_HIT ? vec4(colourAt(hit.xy), 1.0) : vec4(0.0);
    if (along == NO_HIT)
        return vec4(mod(code, WATER_HAS_REFLECTIONS) >= SOME_RAY_ESCAPED ? ambience : glossy, 0.0);

    vec3 viewPoint = viewRayAt(pixel) / inverseDepthOf(nearness);
    vec3 viewHit = viewRayAt(hit.xy) / inverseDepthOf(hit.z);
    float confidence = confidenceIn(pixel, hit.xy, viewPoint, viewHit);
    return vec4(mix(ambience, foggedColour(hit.xy, viewHit, imageOf(viewPoint, viewHit)), confidence), confidence);
}

// From 1 where the blur is narrower than a block to 0 where the grid can show it. Roughness spreads rays by about
// twice alpha, which the eye sees shrunk by the reflection's closeness to the mirror.
float sharpnessOf(Material material, float closeness)
{
    float blurPixels = 2.0 * material.roughness * (1.0 - closeness) * focalLength().y;
    return 1.0 - smoothstep(1.2, 3.0, blurPixels / blockSize());
}

// Glass writes its depth over the normals of the floor behind it. There the surface does not run the way that the
// normal says. `rise` is the change of nearness over one pixel upwards.
bool runsAlong(vec3 viewNormal, vec2 pixel, float nearness, float rise)
{
    vec3 tangent = vec3(0.0, inverseDepthOf(nearness) * nearnessScale() / focalLength().y, 0.0) - viewRayAt(pixel) * rise;
    float lean = dot(tangent, viewNormal);
    return lean * lean < 0.4 * dot(tangent, tangent);
}

bool agreesWithDepth(vec3 viewNormal, vec2 pixel, float nearness, float riseInQuad)
{
    if (runsAlong(viewNormal, pixel, nearness, riseInQuad))
        return true;
    return runsAlong(viewNormal, pixel, nearness, slopeAt(pixel, nearness).y);
}

void main()
{
    vec2 pixel = gl_FragCoord.xy;
    float solidNearness = solidNearnessAt(pixel);
    float riseInQuad = dFdy(solidNearness);
    bool isWater = isWaterAt(pixel, solidNearness);
    float nearness = isWater ? planeAt(waterPlane(), pixel) : solidNearness;
    vec4 scene = uView == 0 ? TEXEL(omw_SamplerLastShader, pixel, omw.resolution) : vec4(0.0, 0.0, 0.0, 1.0);
    omw_FragColor = scene;
    if (!mayReflect(isWater, nearness))
        return;

    vec3 viewNormal = storedNormalAt(pixel, nearness);
    if (uView != 1 && uView != 2 && !isWater)
        if (!isLevelEnough(viewNormal) || !agreesWithDepth(viewNormal, pixel, nearness, riseInQuad))
            return;

    vec3 viewPoint = viewRayAt(pixel) / inverseDepthOf(nearness);
    float code = CELL(MirrorwindCandidates, cellBelowLeftOf(pixel)).w;
    bool hasReflectionsAlready = isWater && code >= WATER_HAS_REFLECTIONS;
    if (isWater && !isMirrorView())
    {
        // Waves show what the still water a little way off would reflect.
        vec2 moved = clampToScreen(pixel + waveOffset(viewPoint, viewNormal, hasReflectionsAlready));
        pixel = isWaterAt(moved, solidNearnessAt(moved)) ? moved : pixel;
        nearness = planeAt(waterPlane(), pixel);
        code = CELL(MirrorwindCandidates, cellBelowLeftOf(pixel)).w;
    }

    vec2 cell = cellOfPixel(pixel);
    vec4 ambience = omw_GetLastPass(cell * omw.rcpResolution);
    vec4 glossy = BETWEEN_CELLS(MirrorwindGlossy, cell);
    Material material = materialOf(isWater, normalize(viewNormal), -viewPoint.z, ambience.a);
    float sharpness = uView == 2 || uView == 3 ? 1.0 : sharpnessOf(material, glossy.a);
    vec4 reflection = glossy;
    if (sharpness > 0.0)
    {
        if (!isWater && isEightBit(viewNormal))
        {
            viewNormal = refineNormal(viewNormal, BETWEEN_CELLS(MirrorwindSurface, cell).xyz);
            material = materialOf(isWater, normalize(viewNormal), -viewPoint.z, ambience.a);
        }
        reflection = sharpReflection(pixel, nearness, material.viewNormal, code, ambience.rgb, glossy.rgb);
        reflection.rgb = mix(glossy.rgb, reflection.rgb, sharpness);
    }

    if (uView == 0)
        omw_FragColor.rgb = hasReflectionsAlready ? completeReflection(scene.rgb, reflection, material, viewPoint)
                                                  : addReflection(scene, reflection.rgb, material, viewPoint);
    else if (uView == 2)
        omw_FragColor.rgb = (isWater ? viewUp() : normalize(viewNormal)) * 0.5 + 0.5;
    else if (material.strength > 0.0)
        omw_FragColor.rgb = uView == 3 ? reflection.aaa : reflection.rgb;
}
