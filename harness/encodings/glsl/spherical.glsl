// Longitude and latitude. The codes crowd together at the poles.
const vec2 RANGE = vec2(3.14159265, 1.57079633);

vec3 encode(vec3 normal)
{
    vec2 angles = vec2(atan(normal.y, normal.x), atan(normal.z, length(normal.xy)));
    return store(toUnsigned(angles / RANGE, vec2(4096.0)));
}

vec3 decode(vec3 stored)
{
    vec2 angles = fromUnsigned(load(stored), vec2(4096.0)) * RANGE;
    return vec3(cos(angles.y) * vec2(cos(angles.x), sin(angles.x)), sin(angles.y));
}
