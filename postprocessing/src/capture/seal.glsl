// Adds each cell's checksum: its number, and then its bytes in all four tiles, as digits of base 251, modulo a prime.

// The largest prime of 16 bits. A sum times 251 stays below 2^24, where floats are exact.
const float PRIME = 65521.0;

// A GPU's quotient can be one off.
float moduloPrime(float number)
{
    float rest = number - PRIME * floor(number / PRIME);
    return rest < 0.0 ? rest + PRIME : rest >= PRIME ? rest - PRIME : rest;
}

float addPixel(float sum, vec2 tile, vec2 pixel)
{
    vec3 bytes = bytesAt(omw_SamplerLastPass, tile * tileSize() + pixel).rgb;
    for (int channel = 0; channel < 3; ++channel)
        sum = moduloPrime(251.0 * sum + bytes[channel]);
    return sum;
}

float checksum(Place place)
{
    float first = place.pixel.x - place.inCell;
    float end = first + 2.0 * CELL_PIXELS > tileSize().x ? tileSize().x : first + CELL_PIXELS;
    float sum = moduloPrime(place.cell + 1.0);
    for (vec2 pixel = vec2(first, place.pixel.y); pixel.x < end; ++pixel.x) {
        sum = addPixel(sum, COLOUR_TILE, pixel);
        sum = addPixel(sum, NORMALS_TILE, pixel);
        sum = addPixel(sum, DEPTH_TILE, pixel);
        sum = addPixel(sum, EXTRAS_TILE, pixel);
    }
    return sum;
}

void main()
{
    vec2 screenPixel = floor(gl_FragCoord.xy);
    vec3 bytes = bytesAt(omw_SamplerLastPass, screenPixel).rgb;
    Place place = placeOf(screenPixel);
    if (place.tile == EXTRAS_TILE && place.pixel.y < tileSize().y && place.inCell >= DIGITS &&
        place.inCell < CELL_PIXELS)
        bytes.g += hexDigit(checksum(place), place.inCell - DIGITS);
    omw_FragColor = vec4(bytes / 255.0, 1.0);
}
