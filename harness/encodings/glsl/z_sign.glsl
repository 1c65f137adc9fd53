// 12 bits of x, 11 of y, and z's sign.
const vec2 LEVELS = vec2(4096.0, 2048.0);

vec3 encode(vec3 normal)
{
    return store(toUnsigned(normal.xy, LEVELS) + vec2(0.0, normal.z < 0.0 ? LEVELS.y : 0.0));
}

vec3 decode(vec3 stored)
{
    vec2 code = load(stored);
    return withRebuiltZ(fromUnsigned(mod(code, LEVELS), LEVELS)) * vec3(1.0, 1.0, code.y < LEVELS.y ? 1.0 : -1.0);
}
