// What a cell's ray found is one texel: a plane, and in w the pixel, as 12:12 bits of the searched area. w is 0 for
// nothing, and negative where the true hit is hidden and the pixel only stands in for it.
const vec4 NOT_TRACED = vec4(0.0);
const vec4 ESCAPED = vec4(0.0, 0.0, 1.0, 0.0);

vec2 pixelsPerCode()
{
    return (omw.resolution + 2.0 * searchMargin()) / 4095.0;
}

float packPixel(vec2 pixel)
{
    vec2 code = clamp(floor((pixel + searchMargin()) / pixelsPerCode()), 0.0, 4094.0);
    return code.y * 4096.0 + code.x + 1.0;
}

vec2 unpackPixel(float packedPixel)
{
    float code = abs(packedPixel) - 1.0;
    float row = floor(code / 4096.0);
    return (vec2(code - row * 4096.0, row) + 0.5) * pixelsPerCode() - searchMargin();
}

// Flags in a cell's candidates, above three bits for its neighbours' planes.
const float SOME_RAY_HIT = 8.0;
const vec4 GUESS_STANDS = vec4(16.0, 32.0, 64.0, 128.0); // at each corner, for a pixel that finds no hit of its own
const float WATER_HAS_REFLECTIONS = 256.0;
