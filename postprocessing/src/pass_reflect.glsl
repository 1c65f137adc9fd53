// The only pass at full size. Where a reflection is sharp, the pixel's own ray is solved against the planes that the
// cells around it found. Where it is blurred, the grid's glossy picture is enough.

#include "agreement.glsl"

#include "sharp.glsl"

#include "composite.glsl"

void main()
{
    vec2 pixel = gl_FragCoord.xy;
    float solidNearness = solidNearnessAt(pixel);
    float riseInQuad = dFdy(solidNearness);
    bool isWater = isWaterAt(pixel, solidNearness);
    float nearness = max(solidNearness, planeAt(waterPlane(), pixel));
    vec4 scene = uView == 0 ? TEXEL(omw_SamplerLastShader, pixel, omw.resolution) : vec4(0.0, 0.0, 0.0, 1.0);
    omw_FragColor = scene;
    if (!mayReflect(isWater, nearness))
        return;

    vec3 viewNormal = storedNormalAt(pixel, nearness);
    if (uView != 1 && uView != 2 && !isWater)
        if (!isLevelEnough(viewNormal) || !agreesWithDepth(viewNormal, pixel, nearness, riseInQuad))
            return;

    vec3 viewPoint = viewRayAt(pixel) / inverseDepthOf(nearness);
    vec4 candidates = vec4(0.0);
    if (isWater)
    {
        candidates = CELL(MirrorwindCandidates, cellBelowLeftOf(pixel));
        // Waves show what the still water a little way off would reflect.
        vec2 moved = clampToScreen(pixel + waveOffset(viewPoint, viewNormal, candidates.w >= WATER_HAS_REFLECTIONS));
        if (!isMirrorView() && isWaterAt(floor(moved) + 0.5, solidNearnessAt(moved)))
        {
            pixel = moved;
            nearness = planeAt(waterPlane(), pixel);
        }
    }
    bool hasReflectionsAlready = candidates.w >= WATER_HAS_REFLECTIONS;

    vec2 cell = cellOfPixel(pixel);
    vec4 ambience = omw_GetLastPass(cell * omw.rcpResolution);
    vec4 glossy = BETWEEN_CELLS(MirrorwindGlossy, cell);
    Material material = materialOf(isWater, normalize(viewNormal), viewPoint, ambience.a);
    vec4 reflection = glossy;
    if (uView != 0 && uView != 4 || sharpnessOf(material, glossy.a) > 0.0)
    {
        if (!isWater && isEightBit(viewNormal))
        {
            viewNormal = refineNormal(viewNormal, BETWEEN_CELLS(MirrorwindSurface, cell).xyz);
            material = materialOf(isWater, normalize(viewNormal), viewPoint, ambience.a);
        }
        candidates = CELL(MirrorwindCandidates, cellBelowLeftOf(pixel));
        reflection = sharpen(glossy, ambience.rgb, material, pixel, nearness, candidates);
    }

    if (uView == 0)
        omw_FragColor.rgb = hasReflectionsAlready ? completeReflection(scene.rgb, reflection, material, viewPoint)
                                                  : addReflection(scene.rgb, reflection.rgb, material, viewPoint);
    else if (uView == 2)
        omw_FragColor.rgb = (isWater ? viewUp() : normalize(viewNormal)) * 0.5 + 0.5;
    else if (material.strength > 0.0)
        omw_FragColor.rgb = uView == 3 ? reflection.aaa : reflection.rgb;
}
