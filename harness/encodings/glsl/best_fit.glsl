// Any length will do, so take the one whose code points best (Kaplanyan, "CryENGINE 3: Reaching the Speed of Light",
// SIGGRAPH 2010).
vec3 decode(vec3 stored) { return normalize(stored * 2.0 - 1.0); }

vec3 encode(vec3 normal)
{
    vec3 onCube = normal / max(abs(normal.x), max(abs(normal.y), abs(normal.z)));
    vec4 best = vec4(8.0);
    for (float longest = 0.5; longest < 128.0; longest += 1.0)
    {
        vec3 code = floor(onCube * longest + 128.0) / 255.0;
        vec3 miss = decode(code) - normal;
        if (dot(miss, miss) < best.w)
            best = vec4(code, dot(miss, miss));
    }
    return best.rgb;
}
