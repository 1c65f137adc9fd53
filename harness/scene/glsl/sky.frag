uniform vec3 skyColour;
uniform float cloudCover;

void main()
{
    vec3 ray = normalize(fromEye());
    float rise = max(ray.z, 0.0);
    float nearSun = pow(max(dot(ray, towardsSun), 0.0), 6.0);
    vec3 colour = mix(fogColour, skyColour, 1.0 - exp(-4.5 * rise));

    // A layer of cloud that curves down to the horizon. Its detail is fixed, because it is never far from one texel a pixel.
    vec2 overhead = ray.xy / (rise + 0.14) * vec2(0.16, 0.26) + vec2(0.002 * seconds, 0.0);
    float density = 0.7 * textureLod(colourMap, overhead, 0.0).r + 0.3 * textureLod(colourMap, overhead * 3.1, 1.0).r;
    float cloud = smoothstep(0.62, 0.86, density + 0.45 * cloudCover);
    vec3 cloudColour = mix(fogColour + 0.25 * sunColour, 0.5 * (fogColour + skyColour) * 0.85,
                           smoothstep(0.4, 0.75, density));
    float aboveHaze = smoothstep(0.0, 0.16, rise);
    colour = mix(colour, cloudColour, 0.85 * cloud * aboveHaze) + 0.4 * sunColour * nearSun * aboveHaze;
    gl_FragData[0] = vec4(colour, 1.0);
}
