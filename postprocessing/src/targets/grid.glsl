// The coarse grid: one cell, and one searching ray, for each square block of pixels. It has about the same number
// of rows at any resolution, so a larger screen costs only its last pass. It fills a corner of its targets.

const vec2 GRID_TARGET_SIZE = vec2(640.0, 360.0);
const int QUALITY_LOW = 0;
const int QUALITY_DEFAULT = 1;

float blockSize()
{
    float rows = uQuality == QUALITY_LOW ? 120.0 : uQuality == QUALITY_DEFAULT ? 180.0 : GRID_TARGET_SIZE.y;
    vec2 size = ceil(omw.resolution / vec2(GRID_TARGET_SIZE.x, rows) - 0.001);
    return max(max(size.x, size.y), uQuality == QUALITY_LOW ? 3.0 : 2.0);
}

vec2 gridSize()
{
    return ceil(omw.resolution / blockSize() - 0.001);
}

// Cells, like pixels, have their centres at +0.5.
vec2 clampToGrid(vec2 cell)
{
    return clamp(cell, vec2(0.5), gridSize() - 0.5);
}

vec2 pixelOfCell(vec2 cell)
{
    return min(floor(cell * blockSize()) + 0.5, omw.resolution - 0.5);
}

vec2 cellOfPixel(vec2 pixel)
{
    return clampToGrid((pixel - floor(0.5 * blockSize()) - 0.5) * (1.0 / blockSize()) + 0.5);
}

// Between cells, a target with a linear filter blends them.
vec4 readCell(sampler2D target, vec2 cell)
{
    return omw_Texture2D(target, cell / GRID_TARGET_SIZE);
}

// The texels that a pass writes: from (0, bottom) to (size.x, bottom + size.y).
struct Area
{
    float bottom;
    vec2 size;
    vec2 targetSize;
};

// A pass draws one triangle. This moves it over an area, with its right angle at the top right corner. Its tip hangs
// below, and a pass must discard what falls there.
vec4 cover(vec2 vertex, Area area)
{
    const float SIDE_PER_UNIT = 0.52; // the engine's sides are 4 long, and ours just over twice the area's
    vec2 texel = vec2(0.0, area.bottom) + area.size * (1.0 - SIDE_PER_UNIT * (vertex + 1.0));
    return vec4(2.0 * texel / area.targetSize - 1.0, 0.0, 1.0);
}

// What nothing will read is not drawn.
Area gridArea(bool isWanted)
{
    return Area(0.0, gridSize() * float(isWanted), GRID_TARGET_SIZE);
}
