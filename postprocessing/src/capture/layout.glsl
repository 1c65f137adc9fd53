// The screen is cut into four tiles. Each holds three of the twelve bytes that describe a pixel of the scene.
// GLSL 1.20 has no bit operations, so bytes are whole numbers in floats. Places count from the bottom left.

const float FORMAT_VERSION = 1.0;

const vec2 COLOUR_TILE = vec2(0.0, 1.0);
const vec2 NORMALS_TILE = vec2(0.0, 0.0);
const vec2 DEPTH_TILE = vec2(1.0, 0.0);
const vec2 EXTRAS_TILE = vec2(1.0, 1.0);

// A cell is eight pixels of a row, and the last of a row also takes those left over. The low half of each one's green
// in the extras is a hexadecimal digit: four of the header, then four of the cell's checksum.
const float CELL_PIXELS = 8.0;
const float DIGITS = 4.0;

vec2 tileSize()
{
    return floor(0.5 * omw.resolution);
}

// The game's pixel that the scene's first comes from. It is even, so that patterns of 2x2 pixels keep their places.
vec2 firstPixel()
{
    return uCloseUp ? 2.0 * floor(0.25 * tileSize()) : vec2(0.0);
}

// "mirrorwind play" sends materials and the water's reflection in such patterns, and only an odd step keeps them.
float pixelStep()
{
    return uCloseUp ? 1.0 : MIRRORWIND_PACKED == 1 || MIRRORWIND_MATERIALS == 1 ? 3.0 : 2.0;
}

vec4 texelAt(sampler2D image, vec2 pixel)
{
#if __VERSION__ >= 130
    return texelFetch(image, ivec2(pixel), 0);
#else
    return texture2D(image, (pixel + 0.5) * omw.rcpResolution);
#endif
}

vec4 bytesAt(sampler2D image, vec2 pixel)
{
    return floor(255.0 * clamp(texelAt(image, pixel), 0.0, 1.0) + 0.5);
}

struct Place {
    vec2 tile;
    vec2 pixel;   // within the tile
    float cell;   // counted along the rows
    float inCell; // pixels from the cell's first
};

Place placeOf(vec2 screenPixel)
{
    Place place;
    place.tile = step(tileSize(), screenPixel);
    place.pixel = screenPixel - place.tile * tileSize();
    float cellsInRow = floor(tileSize().x / CELL_PIXELS);
    float column = min(floor(place.pixel.x / CELL_PIXELS), cellsInRow - 1.0);
    place.cell = place.pixel.y * cellsInRow + column;
    place.inCell = place.pixel.x - CELL_PIXELS * column;
    return place;
}

// Of a 16-bit number, the highest first.
float hexDigit(float number, float index)
{
    vec4 digits = mod(floor(number / vec4(4096.0, 256.0, 16.0, 1.0)), 16.0);
    return dot(digits, vec4(equal(vec4(index), vec4(0.0, 1.0, 2.0, 3.0))));
}
