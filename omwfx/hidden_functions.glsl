// A setting, a sampler or a render target is declared before the decoder, so one named `mix` hides GLSL's mix from it.
// The decoder then calls these. They are repeated with `Vector` as vec2, vec3 and vec4, and `SIZE` as its size.
// The scalar forms, which come first and once, end at the word VECTORS.

float mirrorwindPlay_abs(float x) { return x < 0.0 ? -x : x; }
float mirrorwindPlay_max(float x, float y) { return x < y ? y : x; }
float mirrorwindPlay_step(float edge, float x) { return float(x >= edge); }
float mirrorwindPlay_floor(float x) { return float(int(x)) - float(float(int(x)) > x); }

VECTORS

Vector mirrorwindPlay_abs(Vector v) { for (int i = 0; i < SIZE; ++i) v[i] = mirrorwindPlay_abs(v[i]); return v; }
Vector mirrorwindPlay_floor(Vector v) { for (int i = 0; i < SIZE; ++i) v[i] = mirrorwindPlay_floor(v[i]); return v; }
Vector mirrorwindPlay_mix(Vector from, Vector to, float share) { return from * (1.0 - share) + to * share; }

Vector mirrorwindPlay_step(float edge, Vector v)
{
    for (int i = 0; i < SIZE; ++i)
        v[i] = float(v[i] >= edge);
    return v;
}

Vector mirrorwindPlay_sign(Vector v) { return mirrorwindPlay_step(0.0, v) - mirrorwindPlay_step(0.0, -v); }

Vector mirrorwindPlay_clamp(Vector v, float low, float high)
{
    for (int i = 0; i < SIZE; ++i)
        v[i] = v[i] < low ? low : v[i] > high ? high : v[i];
    return v;
}

float mirrorwindPlay_dot(Vector first, Vector second)
{
    float sum = 0.0;
    for (int i = 0; i < SIZE; ++i)
        sum += first[i] * second[i];
    return sum;
}

Vector mirrorwindPlay_normalize(Vector v) { return v * inversesqrt(mirrorwindPlay_dot(v, v)); }
