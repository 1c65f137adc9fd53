// Draws everything but the checksums.

// Depth is from 0 to 1, so 28 bits hold it whole: 5 of the exponent and the fraction's 23. These are the upper 24, and
// the lower 4.
vec2 depthCode(vec2 gamePixel)
{
    const float LEAST_EXPONENT = 96.0;
    FloatBits bits = bitsOf(clamp(texelAt(omw_SamplerDepth, gamePixel).r, 0.0, 1.0));
    if (bits.exponent <= LEAST_EXPONENT)
        return vec2(0.0);
    return vec2(524288.0 * (bits.exponent - LEAST_EXPONENT) + floor(bits.fraction / 16.0), mod(bits.fraction, 16.0));
}

// What float normals have beyond their bytes, in fifths of a level, as three digits of base 5.
float normalRemainder(vec2 gamePixel)
{
    vec3 levels = 255.0 * clamp(texelAt(omw_SamplerNormals, gamePixel).rgb, 0.0, 1.0);
    vec3 fifths = clamp(floor(5.0 * (levels - floor(levels + 0.5)) + 2.5), 0.0, 4.0);
    return dot(fifths, vec3(25.0, 5.0, 1.0));
}

// 8x8 squares, large enough to outlast a resize or a JPEG, so that the harness can say what spoilt a capture. Each two
// rows are a 16-bit number: the signature, the rest of it with the version, the screen's width, and its height.
float stampBit(vec2 pixel)
{
    vec4 numbers = vec4(45645.0, 38400.0 + FORMAT_VERSION, omw.resolution);
    vec2 square = floor(8.0 * (pixel + 0.5) / tileSize());
    float digit = hexDigit(numbers[int(0.5 * square.y)], 2.0 * mod(square.y, 2.0) + floor(square.x / 4.0));
    return mod(floor(digit / vec4(8.0, 4.0, 2.0, 1.0)), 2.0)[int(mod(square.x, 4.0))];
}

vec3 tileBytes(Place place)
{
    vec2 gamePixel = firstPixel() + pixelStep() * place.pixel;
    // A step of 3 leaves part of each tile over.
    if (any(greaterThanEqual(gamePixel, omw.resolution)))
        gamePixel = vec2(0.0);
    vec4 colour = bytesAt(omw_SamplerLastShader, gamePixel);
    if (place.tile == COLOUR_TILE)
        return colour.rgb;
    if (place.tile == NORMALS_TILE)
        return bytesAt(omw_SamplerNormals, gamePixel).rgb;

    vec2 depth = depthCode(gamePixel);
    if (place.tile == DEPTH_TILE)
        return mod(floor(depth.x / vec3(65536.0, 256.0, 1.0)), 256.0);
    float digit = place.inCell < DIGITS ? hexDigit(headerBits(place.cell), place.inCell) : 0.0;
    return vec3(colour.a, 16.0 * depth.y + digit, 128.0 * stampBit(place.pixel) + normalRemainder(gamePixel));
}

void main()
{
    Place place = placeOf(floor(gl_FragCoord.xy));
    // A screen of odd size has a row or a column to spare.
    bool isInTile = all(lessThan(place.pixel, tileSize()));
    omw_FragColor = vec4(isInTile ? tileBytes(place) / 255.0 : vec3(0.0), 1.0);
}
