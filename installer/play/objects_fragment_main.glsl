
// The texture's average, as coordinates that cross it in one pixel choose its smallest mipmap.
#define MIRRORWIND_AVERAGE(map) texture2D(map, gl_FragCoord.xy)

@link "compatibility/objects_unmapped.frag" if @specularMap
#if @specularMap
int mirrorwindNamedMaterial();
void mirrorwindUnmapped_main();

int mirrorwindMappedMaterial(vec4 texel)
{
#if MIRRORWIND_PBR_MAPS
    float roughness = MIRRORWIND_MAPS_HOLD_SMOOTHNESS != 0 ? 1.0 - texel.g : texel.g;
    if (texel.r > 0.5 && roughness < 0.7)
        return MIRRORWIND_METAL;
    return roughness < 0.25 ? MIRRORWIND_CERAMIC
         : roughness < 0.45 ? MIRRORWIND_POLISHED
         : roughness < 0.85 ? MIRRORWIND_STONE : MIRRORWIND_CLOTH;
#else
    // Only metals colour their highlights. A shininess under 32 of 255 is a highlight too broad to mirror anything.
    float strength = max(texel.r, max(texel.g, texel.b));
    float weakest = min(texel.r, min(texel.g, texel.b));
    if (strength < 0.04)
        return MIRRORWIND_CLOTH;
    if (strength < 0.25 || texel.a < 32.0 / 255.0)
        return MIRRORWIND_STONE;
    return weakest < 0.75 * strength ? MIRRORWIND_METAL : strength < 0.6 ? MIRRORWIND_POLISHED : MIRRORWIND_CERAMIC;
#endif
}
#endif

// An environment map says that a mesh is glossy, and its texture's name may say in which way.
int mirrorwindMeshMaterial(int named)
{
#if @envMap
    vec3 strength = MIRRORWIND_AVERAGE(envMap).rgb;
#if @glossMap
    strength *= texture2D(glossMap, glossMapUV, 2.0).rgb;
#endif
    // The glow of an enchantment is an environment map too, but a coloured one.
    bool isGlossy = all(equal(envMapColor.rgb, vec3(1.0))) && any(greaterThan(strength, vec3(0.06)));
    if (isGlossy && named < MIRRORWIND_POLISHED)
        return MIRRORWIND_POLISHED;
#endif
    return named;
}

void mirrorwindSendMaterial(int material)
{
    // The engine adjusts the coverage of alpha-tested meshes only where they are not blended, so their alpha is free.
#if !@adjustCoverage
    // Nothing else tells whether a mesh is blended. One that is writes no normals, so it must not reflect.
    bool mayBlend = @alphaFunc != 519; // GL_ALWAYS
#if @diffuseMap && !@diffuseParallax
    mayBlend = MIRRORWIND_AVERAGE(diffuseMap).a < 0.99 || mayBlend;
#endif
    if (mayBlend && material >= MIRRORWIND_WOOD)
        material = MIRRORWIND_UNKNOWN;
    // An alpha within the patterns' own range moves by two levels at most, and could otherwise pass for one.
    if (gl_FragData[0].a < 252.99 / 255.0)
        return;
#endif
    gl_FragData[0].a = mirrorwindEncodeMaterial(material, gl_FragCoord.xy);
}

void main()
{
#if @specularMap
    int material = mirrorwindNamedMaterial();
    if (material != MIRRORWIND_UNKNOWN)
    {
        // A rule that the player or a mod has added comes 16 higher, and holds against an environment map.
        material = material > 16 ? material - 16 : mirrorwindMeshMaterial(material);
        mirrorwindUnmapped_main();
    }
    else
    {
        // Blurred, so that the material does not change with each texel.
        material = mirrorwindMappedMaterial(texture2D(specularMap, specularMapUV, 2.0));
        mirrorwindMappedMain();
    }
#else
    int material = mirrorwindMeshMaterial(MIRRORWIND_UNKNOWN);
    mirrorwindMappedMain();
#endif

    // In each of these cases alpha has another use.
#if !@alphaToCoverage && !@additiveBlending && !@softParticles && !defined(FORCE_OPAQUE)
#ifdef DISTORTION
    if (DISTORTION == 0)
#endif
        mirrorwindSendMaterial(material);
#endif
}
