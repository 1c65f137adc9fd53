// The only pass at full size. Where a reflection is sharp, the pixel's own ray is solved against the planes that
// the cells around it found. Where it is blurred, the grid's glossy picture is enough.

#include "shading/agreement.glsl"

#include "tracing/sharp.glsl"

#include "shading/composite.glsl"

omw_In float waterHasReflections;

void main()
{
    vec2 pixel = gl_FragCoord.xy;
    vec4 scene = uView == VIEW_FINAL ? TEXEL(omw_SamplerLastShader, pixel, omw.resolution) : vec4(0.0, 0.0, 0.0, 1.0);
    omw_FragColor = scene;
    // In dry weather nothing above the horizon needs its depth. Only ground uses the derivative, and while any
    // reflects, no pixel leaves here.
    float waterNearness = planeAt(waterPlane(), pixel);
    if (!any(bvec2(mayReflect(false, 1.0), mayReflect(true, waterNearness))))
        return;

    float solidNearness = solidNearnessAt(pixel);
    float riseInQuad = dFdy(solidNearness);
    bool isWater = isWaterAt(pixel, solidNearness);
    float nearness = max(solidNearness, waterNearness);
    if (!mayReflect(isWater, nearness))
        return;

    vec3 viewNormal = storedNormalAt(pixel, nearness);
    if (!isMirrorView() && uView != VIEW_NORMALS && !isWater)
        if (!isLevelEnough(viewNormal) || !agreesWithDepth(viewNormal, pixel, nearness, riseInQuad))
            return;

    vec3 viewPoint = viewPointAt(pixel, nearness);
    bool hasReflectionsAlready = isWater && waterHasReflections > 0.5;
    if (isWater && !isMirrorView())
    {
        // Waves show what the still water a little way off would reflect.
        vec2 moved = clampToScreen(pixel + waveOffset(viewPoint, viewNormal, hasReflectionsAlready));
        if (isWaterAt(floor(moved) + 0.5, solidNearnessAt(moved)))
        {
            pixel = moved;
            nearness = planeAt(waterPlane(), pixel);
        }
    }

    vec2 cell = cellOfPixel(pixel);
    vec4 ambience = readTile(MirrorwindAtlas, AMBIENCE_TILE, cell);
    vec4 glossy = readTile(MirrorwindAtlas, GLOSSY_TILE, cell);
    Material material = materialOf(isWater, normalize(viewNormal), viewPoint, ambience.a);
    vec4 reflection = glossy;
    if (uView != VIEW_FINAL && uView != VIEW_REFLECTION || sharpnessOf(material, glossy.a) > 0.0)
    {
        if (followsNormal(isWater, material) && isEightBit(viewNormal))
        {
            viewNormal = refineNormal(viewNormal, readCell(MirrorwindSurface, cell).xyz);
            material = materialOf(isWater, normalize(viewNormal), viewPoint, ambience.a);
        }
        vec4 candidates = readCell(MirrorwindCandidates, cellBelowLeftOf(pixel));
        reflection = sharpen(glossy, ambience.rgb, material, pixel, nearness, candidates);
    }

    if (uView == VIEW_FINAL)
        omw_FragColor.rgb = hasReflectionsAlready ? completeReflection(scene.rgb, reflection, material, viewPoint)
                                                  : addReflection(scene, reflection.rgb, material, viewPoint);
    else if (uView == VIEW_NORMALS)
        omw_FragColor.rgb = (isWater ? viewUp() : normalize(viewNormal)) * 0.5 + 0.5;
    else if (material.strength > 0.0)
        omw_FragColor.rgb = uView == VIEW_CONFIDENCE ? reflection.aaa : reflection.rgb;
}
