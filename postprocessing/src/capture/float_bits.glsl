// The fields of an IEEE 754 float. Only multiplying by powers of two is sure to be exact on every GPU; log2 is not.

struct FloatBits {
    float sign;
    float exponent; // biased by 127
    float fraction; // 23 bits
};

// `scaled` is a magnitude and the power of two that has been taken out of it.
vec2 towardsOne(vec2 scaled, float power, float bits)
{
    if (scaled.x >= power)
        return vec2(scaled.x * (1.0 / power), scaled.y + bits);
    if (scaled.x < 2.0 / power)
        return vec2(scaled.x * power, scaled.y - bits);
    return scaled;
}

FloatBits bitsOf(float value)
{
    const float TWO_TO_32 = 4294967296.0;
    vec2 scaled = towardsOne(vec2(abs(value), 127.0), TWO_TO_32 * TWO_TO_32, 64.0);
    scaled = towardsOne(scaled, TWO_TO_32, 32.0);
    scaled = towardsOne(scaled, 65536.0, 16.0);
    scaled = towardsOne(scaled, 256.0, 8.0);
    scaled = towardsOne(scaled, 16.0, 4.0);
    scaled = towardsOne(scaled, 4.0, 2.0);
    scaled = towardsOne(scaled, 2.0, 1.0);

    float signBit = float(value < 0.0);
    if (scaled.y < 1.0)
        return FloatBits(0.0, 0.0, 0.0);
    if (scaled.x < 2.0)
        return FloatBits(signBit, scaled.y, (scaled.x - 1.0) * 8388608.0);
    return FloatBits(signBit, 255.0, 0.0);
}
