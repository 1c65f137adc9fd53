// Noise in exact float arithmetic, so that every driver gives the same values.

const float TAU = 6.283185;

// A permutation of 0..288 (McEwan et al., "Efficient Computational Noise in GLSL", 2012).
vec4 permute(vec4 value)
{
    vec4 product = (34.0 * value + 1.0) * value;
    return product - 289.0 * floor((product + 0.5) / 289.0);
}

vec2 wrapForPermute(vec2 whole)
{
    return whole - 289.0 * floor((whole + 0.5) / 289.0);
}

// From 0 to 1, and unrelated for each pair of whole numbers.
float hashOf(vec2 whole)
{
    vec2 wrapped = wrapForPermute(whole);
    return permute(permute(vec4(wrapped.x)) + wrapped.y).x / 289.0;
}

// Smooth, from 0 to 1, with about one bump to the unit.
float valueNoise(vec2 point)
{
    vec2 corner = floor(point);
    vec2 blend = smoothstep(0.0, 1.0, point - corner);
    corner = wrapForPermute(corner);
    vec4 values = permute(permute(corner.x + vec4(0.0, 1.0, 0.0, 1.0)) + corner.y + vec4(0.0, 0.0, 1.0, 1.0));
    vec2 columns = mix(values.xy, values.zw, blend.y);
    return mix(columns.x, columns.y, blend.x) / 288.0;
}

// One of `count` points spread evenly over the unit disc (Vogel's spiral).
vec2 pointInDisc(int index, int count)
{
    const float GOLDEN_ANGLE = 2.399963;
    float angle = GOLDEN_ANGLE * float(index);
    return sqrt((float(index) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}

// A new point of the unit square each frame, far from the recent ones (Roberts's R2 sequence).
vec2 frameNoise()
{
    return fract(mod(float(omw.frameNumber), 256.0) * vec2(0.7548777, 0.5698403));
}
