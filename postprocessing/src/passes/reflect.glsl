// The only pass at full size. Where a reflection is sharp, the pixel's own ray is solved against the planes that
// the cells around it found. Where it is blurred, the grid's glossy picture is enough.

#include "tracing/sharp.glsl"

#include "shading/waves.glsl"

#include "shading/shader_water.glsl"

#include "passes/reflect_site.glsl"

#include "shading/composite.glsl"

omw_In vec4 packedState;

// The cells around a pixel tell its material, unless they differ or its own alpha says otherwise. They see through
// smoke, which takes too many reads for each pixel to do.
int kindAt(vec2 pixel, float alpha, Candidates around)
{
    if (MIRRORWIND_MATERIALS == 0)
        return MIRRORWIND_UNKNOWN;
    float drop = floor(255.5 - 255.0 * alpha);
    bool fits = drop > MIRRORWIND_DEEPEST_DROP || abs(alpha - mirrorwindEncodeMaterial(around.kind, pixel)) < 0.002;
    if (!around.isMixed && fits)
        return around.kind;
    float deepest;
    int kind = mirrorwindClearMaterial(pixel, drop, deepest);
    return kind >= 0 ? kind : around.isMixed ? MIRRORWIND_UNKNOWN : around.kind;
}

// The colour that a site reflects, and in alpha the confidence in its own hit.
vec4 reflectionAt(Site site)
{
    vec4 reflection = vec4(site.glossy.colour, 0.0);
    if (uView == VIEW_CONFIDENCE || isMirrorView() || sharpnessOf(site.material, site.glossy.closeness) > 0.0)
        reflection = sharpen(site.glossy, site.material, site.source, site.sourceNearness);
    return reflection;
}

vec3 compositeWater(vec3 scene, vec4 reflection, vec3 glint, Site site, State state)
{
    float strength = site.material.strength;
    vec3 water = scene;
    if (state.waterIsPlain > 0.0)
        water = plainWater(scene, reflection.rgb, site);
    else
    {
        float share = shaderWaterShare(abs(site.cosine), site.refracts);
        vec3 ambience = readTile(MirrorwindAtlas, AMBIENCE_TILE, cellOfPixel(site.source)).rgb;
        EngineReflection engine = engineReflectionAt(gl_FragCoord.xy);
        if (state.waterHasMessage > 0.0)
            water = replaceReflection(scene, reflection, site.glossy, engine, ambience, share);
        else
            water = boundReflection(scene, reflection, site.glossy.closeness, share);
        water = mix(scene, water, min(strength, 1.0) * site.need);
    }
    return addGlint(water, glitter(glint * strength, site));
}

bool shines(int kind)
{
    return isShiny(kind) && uMaterials > 0.0;
}

vec3 composite(vec3 scene, vec4 reflection, Site site, State state)
{
    vec3 glint = readTile(MirrorwindAtlas, GLINT_TILE, cellOfPixel(site.source)).rgb;
    if (site.isWater)
        return compositeWater(scene, reflection, glint, site, state);
    if (!omw.isInterior && !shines(site.kind))
        return wetGround(scene, reflection.rgb, glint, site);
    return polish(scene, reflection.rgb, glint, site);
}

// The picture under a solid's reflection. It weakens the site by what covers it.
vec3 underReflection(vec4 scene, float levelness, inout Site site, State state)
{
    float clearness = clearnessAt(viewPointAt(site.source, site.sourceNearness));
    vec3 colour = omw.isInterior ? scene.rgb : dampen(scene.rgb, levelness, state.soak * site.exposure, clearness);
    // Bright metal is no flame.
    float uncovered = (shines(site.kind) ? 1.0 : uncoveredByFlame(colour)) * uncoveredBySmoke(scene.a, state);
    site.material.strength *= clearness * uncovered;
    return colour;
}

void main()
{
    vec2 pixel = gl_FragCoord.xy;
    State state = unpackState(packedState);
    vec4 scene = TEXEL(omw_SamplerLastShader, pixel, omw.resolution);
    omw_FragColor = uView == VIEW_FINAL ? scene : vec4(0.0, 0.0, 0.0, 1.0);

    // In dry weather nothing above the horizon needs its depth.
    bool wantsSolids = solidsMayReflect(state) || uView == VIEW_MATERIALS;
    bool isWet = groundStrength(state) * (1.0 - indoors()) > 0.0;
    Candidates around = Candidates(vec3(0.0), 0.0, vec4(0.0), true, MIRRORWIND_UNKNOWN, false);
    if (wantsSolids)
        around = readCandidates(MirrorwindCandidates, cellBelowLeftOf(pixel));
    wantsSolids = wantsSolids && (!around.isIdle || isWet || uView == VIEW_MATERIALS);
    if (!wantsSolids && min(planeAt(waterPlane(), pixel), uWater) <= 0.0)
        return;
    float solidNearness = solidNearnessAt(pixel);
    bool isWater = isWaterAt(pixel, solidNearness);
    if (!isWater && (!wantsSolids || solidNearness == 0.0))
        return;

    Site site = bareSite(isWater, pixel, solidNearness);
    if (isWater)
        site = waterSite(pixel, solidNearness, state);
    else
    {
        int kind = kindAt(pixel, scene.a, around);
        if (uView == VIEW_MATERIALS)
            omw_FragColor.rgb = colourOfKind(kind);
        // Most of a picture is dry and matt, and needs no normal.
        if (groundStrength(state) <= 0.0 && !reflectsAtAnyAngle(kind, state))
            return;
        vec3 storedNormal = storedNormalAt(pixel, solidNearness);
        site = solidSite(pixel, solidNearness, storedNormal, scene.rgb, kind, state);
        if (uView == VIEW_FINAL)
            omw_FragColor.rgb = underReflection(scene, dot(storedNormal, viewUp()), site, state);
    }
    if (site.material.strength <= 0.0 || uView == VIEW_MATERIALS)
        return;

    vec4 reflection = vec4(site.glossy.colour, 0.0);
    if (site.need > 0.0)
        reflection = reflectionAt(site);
    if (uView == VIEW_FINAL)
        omw_FragColor.rgb = composite(omw_FragColor.rgb, reflection, site, state);
    else if (uView == VIEW_NORMALS)
        omw_FragColor.rgb = site.material.viewNormal * 0.5 + 0.5;
    else
        omw_FragColor.rgb = uView == VIEW_CONFIDENCE ? reflection.aaa : reflection.rgb;
}
