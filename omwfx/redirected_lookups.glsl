// Where macros hide a lookup's name or its arguments, a #define sends every lookup to these overloads instead, and
// the driver's own preprocessor finds the calls. They are repeated for each type of `Sampler` that the engine binds.
// An offset or a channel must be a constant, which a parameter is not, so the lookups that take one are not here.

vec4 mirrorwindPlayUndecoded(Sampler from, Place at) { return LOOKUP(from, at); }

vec4 mirrorwindPlay_texture(Sampler from, Place at)
{
    return mirrorwindPlayRead(LOOKUP(from, mirrorwindPlayAt(at)), false, vec2(0.0));
}

#if __VERSION__ >= 130
vec4 mirrorwindPlay_textureLod(Sampler from, Place at, float level)
{
    return mirrorwindPlayRead(textureLod(from, mirrorwindPlayAt(at), level), false, vec2(0.0));
}

vec4 mirrorwindPlay_textureGrad(Sampler from, Place at, Slope alongX, Slope alongY)
{
    return mirrorwindPlayRead(textureGrad(from, mirrorwindPlayAt(at), alongX, alongY), false, vec2(0.0));
}

vec4 mirrorwindPlay_texelFetch(Sampler from, Texel at, int level)
{
    return mirrorwindPlayRead(texelFetch(from, mirrorwindPlayAtTexel(at), level), false, vec2(0.0));
}
#endif

vec4 mirrorwindPlay_texture(Sampler from, Place at, float bias);
