// Gives a technique that was written for plain normals what it expects, when the game writes 12:12.
// This text is joined into one line, so that the author's lines keep their numbers: use no directives here.
// Each of GLSL's functions that it or the codec calls needs a stand-in in hidden_functions.glsl.

vec4 mirrorwindPlayStored(vec2 uv)
{
    return vec4(omw_GetNormals(uv) * 0.5 + 0.5, 1.0);
}

// Where nothing wrote a normal, the buffer holds the fog colour that it was cleared to. Depth cannot tell these
// pixels: water writes normals without depth, and glass writes depth without normals. In the game's first frame, whose
// resolution is 0, the buffer is still black, and a technique's history remembers what it read there.
vec4 mirrorwindPlayTexel(vec2 texel)
{
    vec4 stored = mirrorwindPlayStored((texel + 0.5) * omw.rcpResolution);
    vec3 levelsFromFog = abs(stored.rgb - clamp(omw.fogColor.rgb, 0.0, 1.0)) * 255.0;
    if (max(levelsFromFog.r, max(levelsFromFog.g, levelsFromFog.b)) < 0.6 || omw.resolution.x == 0.0)
        return stored;
    return vec4(mirrorwindDecodeNormal(stored.rgb) * 0.5 + 0.5, 1.0);
}

// The sampler would mix the packed nibbles, so decode first and filter afterwards.
vec4 mirrorwindPlayFiltered(vec2 uv)
{
    vec2 position = uv * omw.resolution - 0.5;
    vec2 nearest = floor(position + 0.5);
    vec2 towards = sign(position - nearest);
    vec2 weight = abs(position - nearest);
    vec4 centre = mirrorwindPlayTexel(nearest);
    // Hardware filters with 8-bit weights, so it too reads one texel here.
    if (max(weight.x, weight.y) < 1.0 / 512.0)
        return centre;
    vec4 nearRow = mix(centre, mirrorwindPlayTexel(nearest + vec2(towards.x, 0.0)), weight.x);
    vec4 farRow = mix(mirrorwindPlayTexel(nearest + vec2(0.0, towards.y)), mirrorwindPlayTexel(nearest + towards),
                      weight.x);
    return mix(nearRow, farRow, weight.y);
}

vec3 mirrorwindPlayGetNormals(vec2 uv)
{
    return mirrorwindPlayFiltered(uv).rgb * 2.0 - 1.0;
}

vec3 mirrorwindPlayGetNormalsWorldSpace(vec2 uv)
{
    return mirrorwindPlayGetNormals(uv) * mat3(omw.viewMatrix);
}

// texture(s, p) becomes mirrorwindPlayRead(texture(s, mirrorwindPlayAt(p)), ...). The author's call stays, so it is
// valid wherever it was, and p is evaluated once. The overloads let a macro serve samplers of any dimension.
vec2 mirrorwindPlayUv;

float mirrorwindPlayAt(float p) { mirrorwindPlayUv = vec2(p); return p; }
vec2 mirrorwindPlayAt(vec2 p) { mirrorwindPlayUv = p; return p; }
vec3 mirrorwindPlayAt(vec3 p) { mirrorwindPlayUv = p.xy; return p; }
int mirrorwindPlayAtTexel(int p) { mirrorwindPlayUv = vec2(p); return p; }
ivec2 mirrorwindPlayAtTexel(ivec2 p) { mirrorwindPlayUv = (vec2(p) + 0.5) * omw.rcpResolution; return p; }
ivec3 mirrorwindPlayAtTexel(ivec3 p) { mirrorwindPlayAtTexel(p.xy); return p; }
vec2 mirrorwindPlayAtProjected(vec2 p) { mirrorwindPlayUv = p; return p; }
vec3 mirrorwindPlayAtProjected(vec3 p) { mirrorwindPlayUv = p.xy / p.z; return p; }
vec4 mirrorwindPlayAtProjected(vec4 p) { mirrorwindPlayUv = p.xy / p.w; return p; }

// GLSL cannot compare samplers. One that came through a parameter or a macro is the normals if it gave the same
// 24 bits. Where no technique asks for normals, their sampler gives the scene's colour, which must stay as it is.
bool mirrorwindPlayIsNormals(vec4 value, vec2 uv)
{
    vec4 stored = mirrorwindPlayStored(uv);
    vec4 fromStored = value - stored;
    vec3 fromScene = stored.rgb - omw_GetLastShader(uv).rgb;
    return dot(fromStored, fromStored) < 1e-6 && (OMW_NORMALS != 0 || dot(fromScene, fromScene) > 1e-6);
}

vec4 mirrorwindPlayRead(vec4 value, bool isCertain, vec2 offset)
{
    vec2 uv = mirrorwindPlayUv + offset * omw.rcpResolution;
    if (isCertain || mirrorwindPlayIsNormals(value, uv))
        return mirrorwindPlayFiltered(uv);
    return value;
}

vec4 mirrorwindPlayGather(vec4 value, bool isNormals, vec2 offset, int channel)
{
    if (!isNormals)
        return value;
    vec2 low = floor(mirrorwindPlayUv * omw.resolution - 0.5) + offset;
    return vec4(mirrorwindPlayTexel(low + vec2(0.0, 1.0))[channel], mirrorwindPlayTexel(low + 1.0)[channel],
                mirrorwindPlayTexel(low + vec2(1.0, 0.0))[channel], mirrorwindPlayTexel(low)[channel]);
}
