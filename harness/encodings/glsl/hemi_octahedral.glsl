// The octahedron's front half, turned by 45 degrees to fill the square (Cigolle et al., JCGT 2014).
const mat2 TURN = mat2(1.0, 1.0, 1.0, -1.0);

vec3 encode(vec3 normal)
{
    return store(TO_CODE(TURN * normal.xy / dot(abs(normal), vec3(1.0)), vec2(4096.0)));
}

vec3 decode(vec3 stored)
{
    vec2 xy = 0.5 * (TURN * FROM_CODE(load(stored), vec2(4096.0)));
    return normalize(vec3(xy, 1.0 - abs(xy.x) - abs(xy.y)));
}
