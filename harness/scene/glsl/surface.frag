uniform float alphaLimit;
uniform float covering; // 1 hides what is behind, and 0 is added to it.
uniform vec2 murk;      // The water's height, and how much of the light it takes from each unit below that.

in vec3 worldNormal;
in vec2 uv;
centroid in vec4 litColour;
#ifdef NORMAL_MAP
in vec3 worldTangent;
centroid in vec3 lightSlope;
#endif
#ifdef MATERIALS
flat in int material;
#endif

void main()
{
    vec4 colour = pattern(colourMap, uv) * litColour;
    vec3 normal = normalize(worldNormal);
#ifdef NORMAL_MAP
    vec2 slope = pattern(slopeMap, uv).xy;
    vec3 bumped = normalize(normal - slope.x * worldTangent - slope.y * cross(normal, worldTangent));
    colour.rgb *= max(1.0 + dot(bumped - normal, lightSlope), 0.0);
    normal = bumped;
#endif
#ifdef ALPHA_TEST
    if (colour.a <= alphaLimit)
        discard;
#endif
#ifdef MATERIALS
    colour.a = mirrorwindEncodeMaterial(material, gl_FragCoord.xy);
#endif

    vec3 ray = fromEye();
    float underWater = length(ray) * clamp((murk.x - eye.z - ray.z) / max(-ray.z, 1e-3), 0.0, 1.0);
    colour.rgb = mix(deepWaterColour(), colour.rgb, 1.0 / (1.0 + murk.y * underWater));

#ifdef BLENDED
    gl_FragData[0] = vec4(mix(colour.rgb, fogColour * covering, fogShare()), covering) * colour.a;
#else
    gl_FragData[0] = vec4(mix(colour.rgb, fogColour, fogShare()), colour.a);
    gl_FragData[1] = storedNormal(normal);
#endif
}
