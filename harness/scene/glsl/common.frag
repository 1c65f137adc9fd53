// What surfaces, water and sky share.
uniform mat4 view;
uniform vec3 eye;
uniform vec3 fogColour;
uniform vec2 fogRange;
uniform vec3 ambientColour;
uniform vec3 sunColour;
uniform vec3 towardsSun;
uniform float seconds;
uniform sampler2D colourMap;
uniform sampler2D slopeMap;

in vec3 viewPosition;

vec3 fromEye()
{
    return viewPosition * mat3(view);
}

vec3 deepWaterColour()
{
    return vec3(0.10, 0.22, 0.24) * length(ambientColour);
}

float fogShare()
{
#ifdef RADIAL_FOG
    float distance = length(viewPosition);
#else
    float distance = abs(viewPosition.z);
#endif
#ifdef EXPONENTIAL_FOG
    return 1.0 - exp(-2.0 * max(distance - 0.5 * fogRange.x, 0.0) / (fogRange.y - 0.5 * fogRange.x));
#else
    return clamp((distance - fogRange.x) / (fogRange.y - fogRange.x), 0.0, 1.0);
#endif
}

// Each driver estimates the mipmap level in its own way, so it is chosen here. It is finer than the longer side of the
// pixel's footprint asks for, which keeps floors sharp at the price of a little shimmer.
vec4 pattern(sampler2D map, vec2 at)
{
    vec2 size = vec2(textureSize(map, 0));
    float across = length(dFdx(at) * size);
    float up = length(dFdy(at) * size);
    return textureLod(map, at, log2(max(max(min(across, up), 0.4 * max(across, up)), 1e-6)));
}

vec4 storedNormal(vec3 worldNormal)
{
    vec3 viewNormal = normalize(mat3(view) * worldNormal);
#ifdef PACKED_NORMALS
    return vec4(mirrorwindEncodeNormal(viewNormal), 1.0);
#else
    return vec4(viewNormal * 0.5 + 0.5, 1.0);
#endif
}
