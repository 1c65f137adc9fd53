// The overload of redirected_lookups.glsl that only a fragment shader may hold. It follows the author's text, whose
// macros reach it, so its parameters have names that are ours.

vec4 mirrorwindPlay_texture(Sampler mirrorwindPlayFrom, Place mirrorwindPlayPlace, float mirrorwindPlayBias)
{
    return mirrorwindPlayRead(LOOKUP(mirrorwindPlayFrom, mirrorwindPlayAt(mirrorwindPlayPlace), mirrorwindPlayBias),
                              false, vec2(0.0));
}
