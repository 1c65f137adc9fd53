// Two whole numbers below 4096 in three bytes. How they are laid out does not change their error.
vec3 store(vec2 code)
{
    float carried = floor(code.x / 256.0);
    return vec3(code.x - carried * 256.0, carried * 16.0 + mod(code.y, 16.0), floor(code.y / 16.0)) / 255.0;
}

vec2 load(vec3 stored)
{
    vec3 bytes = floor(stored * 255.0 + 0.5);
    return vec2(bytes.r + 256.0 * floor(bytes.g / 16.0), mod(bytes.g, 16.0) + 16.0 * bytes.b);
}

// Values from -1 to 1 on a grid of `levels` codes. An unsigned grid uses them all and has no 0. A signed one gives up
// a code to hold 0 exactly.
vec2 toUnsigned(vec2 value, vec2 levels) { return floor((value * 0.5 + 0.5) * (levels - 1.0) + 0.5); }
vec2 fromUnsigned(vec2 code, vec2 levels) { return code / (levels - 1.0) * 2.0 - 1.0; }
vec2 toSigned(vec2 value, vec2 levels) { return toUnsigned(value, levels - 1.0); }
vec2 fromSigned(vec2 code, vec2 levels) { return fromUnsigned(code, levels - 1.0); }

vec3 withRebuiltZ(vec2 xy)
{
    return normalize(vec3(xy, sqrt(max(1.0 - dot(xy, xy), 0.0))));
}
