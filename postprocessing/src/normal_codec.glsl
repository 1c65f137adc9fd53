// Unit normals in 24 bits: 12:12 octahedral (Cigolle et al., "A Survey of Efficient Representations for
// Independent Unit Vectors", JCGT 2014). Float arithmetic only, so that it compiles as GLSL 1.20.
//
// Red is x's upper 8 bits, green is y's, and blue is x's lower 4 then y's lower 4. Antialiasing averages the
// bytes, and with this layout the average still decodes to within half a degree.

// Codes run from -2047 to 2047, so that 0 and the six axes are exact.
const float MIRRORWIND_OCT_STEPS = 2047.0;

vec2 mirrorwindSigns(vec2 value)
{
    return step(0.0, value) * 2.0 - 1.0;
}

vec3 mirrorwindCodeToNormal(vec2 code)
{
    float z = MIRRORWIND_OCT_STEPS - abs(code.x) - abs(code.y);
    return normalize(vec3(code - mirrorwindSigns(code) * max(-z, 0.0), z));
}

// Takes and returns (code, squared error). A distance keeps the precision that a cosine near 1 would lose.
vec3 mirrorwindBetterCode(vec3 best, vec2 code, vec3 normal)
{
    vec3 miss = mirrorwindCodeToNormal(code) - normal;
    vec3 candidate = vec3(code, dot(miss, miss));
    float keepBest = step(best.z, candidate.z);
    return best * keepBest + candidate * (1.0 - keepBest);
}

// The colour to write to an RGB8 target for a unit normal.
vec3 mirrorwindEncodeNormal(vec3 normal)
{
    vec2 front = normal.xy / max(abs(normal.x) + abs(normal.y) + abs(normal.z), 1e-20);
    vec2 back = (1.0 - abs(front.yx)) * mirrorwindSigns(front);
    vec2 oct = mix(back, front, step(0.0, normal.z));

    // The nearest code on the square is not always the nearest on the sphere, so try all four around the point.
    vec2 low = clamp(floor(oct * MIRRORWIND_OCT_STEPS), -MIRRORWIND_OCT_STEPS, MIRRORWIND_OCT_STEPS - 1.0);
    vec3 best = mirrorwindBetterCode(vec3(low, 8.0), low, normal);
    best = mirrorwindBetterCode(best, low + vec2(1.0, 0.0), normal);
    best = mirrorwindBetterCode(best, low + vec2(0.0, 1.0), normal);
    best = mirrorwindBetterCode(best, low + vec2(1.0, 1.0), normal);

    vec2 code = best.xy + MIRRORWIND_OCT_STEPS;
    vec2 upper = floor(code / 16.0);
    vec2 lower = code - upper * 16.0;
    return vec3(upper, lower.x * 16.0 + lower.y) / 255.0;
}

// The unit normal for a colour read at a texel's centre. Between centres, filtering mixes the nibbles.
vec3 mirrorwindDecodeNormal(vec3 stored)
{
    vec3 bytes = floor(stored * 255.0 + 0.5);
    float lowerX = floor(bytes.b / 16.0);
    vec2 lower = vec2(lowerX, bytes.b - lowerX * 16.0);
    return mirrorwindCodeToNormal(bytes.rg * 16.0 + lower - MIRRORWIND_OCT_STEPS);
}
