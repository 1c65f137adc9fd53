// The nearest code on the square, with LEVELS codes an axis. The pack's codec lends its unfolding.
vec3 encode(vec3 normal)
{
    vec2 front = normal.xy / dot(abs(normal), vec3(1.0));
    return store(toSigned(normal.z < 0.0 ? (1.0 - abs(front.yx)) * mirrorwindSigns(front) : front, vec2(LEVELS)));
}

vec3 decode(vec3 stored)
{
    return mirrorwindCodeToNormal(fromSigned(load(stored), vec2(LEVELS)) * MIRRORWIND_OCT_STEPS);
}
