uniform sampler2D mirrorMap;
uniform vec2 resolution;
uniform float rain;
uniform float waves;

void main()
{
    vec3 ray = fromEye();
    vec2 place = eye.xy + ray.xy;
    vec2 swell = place / vec2(1300.0, 800.0) + vec2(0.011, -0.017) * seconds;
    vec2 ripple = place.yx / vec2(210.0, 370.0) + vec2(0.05, 0.03) * seconds;

#ifdef PLAIN_WATER
    // A textured plane, at the engine's Water_World_Alpha.
    vec3 normal = vec3(0.0, 0.0, 1.0);
    float shade = 0.7 + 0.3 * (pattern(colourMap, swell).r + pattern(colourMap, ripple).r);
    vec4 colour = vec4(vec3(0.16, 0.31, 0.40) * shade * (ambientColour + sunColour * towardsSun.z), 0.75);
#else
    vec2 slope = pattern(slopeMap, swell).xy + (0.6 + 2.0 * rain) * pattern(slopeMap, ripple).yx;
    vec3 normal = normalize(vec3(-waves * slope, 1.0));
    float fresnel = 0.02 + 0.98 * pow(1.0 - min(abs(dot(normalize(ray), normal)), 0.999), 5.0);
    vec3 mirrored = textureLod(mirrorMap, gl_FragCoord.xy / resolution + 0.1 * normal.xy, 0.0).rgb;
#ifdef REFRACTION
    // What lies below has already been dimmed by the water above it.
    vec4 colour = vec4(mirrored, fresnel);
#else
    vec4 colour = vec4(mix(deepWaterColour(), mirrored, 0.5 + 0.5 * fresnel), min(6.0 * fresnel, 1.0));
#endif
#endif

    gl_FragData[0] = vec4(mix(colour.rgb, fogColour, fogShare()), 1.0) * colour.a;
    gl_FragData[1] = storedNormal(normal);
}
