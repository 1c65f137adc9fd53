// How the engine's water shader, patched by "mirrorwind play", tells the pack what it has reflected.
//
// Water's normals need no more precision than the stock game gives them, so the lowest three bits of each 12-bit code
// carry a 6-bit number. Of each square of 2x2 pixels, three carry the reflection's red, green and blue. The fourth
// carries a fixed mark, by which the pack knows that the others mean something.

const float MIRRORWIND_MESSAGE_MARK = 43.0;
const float MIRRORWIND_MESSAGE_STEPS = 63.0;

// `stored` is a packed normal. The result is the nearest one that carries this pixel's part of the colour.
vec3 mirrorwindWriteMessage(vec3 stored, vec2 pixel, vec3 colour)
{
    vec4 parts = vec4(floor(clamp(colour, 0.0, 1.0) * MIRRORWIND_MESSAGE_STEPS + 0.5), MIRRORWIND_MESSAGE_MARK);
    vec2 place = mod(floor(pixel), 2.0);
    vec2 row = mix(parts.xy, parts.zw, place.y);
    float number = mix(row.x, row.y, place.x);
    vec2 digits = vec2(floor(number / 8.0), mod(number, 8.0));

    vec3 bytes = floor(stored * 255.0 + 0.5);
    vec2 code = bytes.rg * 16.0 + vec2(floor(bytes.b / 16.0), mod(bytes.b, 16.0));
    code = 8.0 * clamp(floor((code - digits) / 8.0 + 0.5), 0.0, 511.0) + digits;
    return vec3(floor(code / 16.0), dot(mod(code, 16.0), vec2(16.0, 1.0))) / 255.0;
}

// The number that one pixel carries.
float mirrorwindReadMessage(vec3 stored)
{
    float lowBits = floor(stored.b * 255.0 + 0.5);
    return 8.0 * mod(floor(lowBits / 16.0), 8.0) + mod(lowBits, 8.0);
}
