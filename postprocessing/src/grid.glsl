// The coarse grid: one cell, and one searching ray, for each square block of pixels. It has about the same number
// of rows at any resolution, so a larger screen costs only its last pass. It fills a corner of its targets.

const vec2 GRID_TARGET_SIZE = vec2(640.0, 360.0);

float blockSize()
{
    float rows = uQuality == 0 ? 120.0 : uQuality == 1 ? 180.0 : GRID_TARGET_SIZE.y;
    vec2 size = ceil(omw.resolution / vec2(GRID_TARGET_SIZE.x, rows) - 0.001);
    return max(max(size.x, size.y), uQuality == 0 ? 3.0 : 2.0);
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

#define CELL(image, cell) omw_Texture2D(image, (cell) / GRID_TARGET_SIZE)
#define BETWEEN_CELLS(image, cell) omw_Texture2D(image, (cell) / GRID_TARGET_SIZE)

// See the ambience pass.
vec4 ambienceOfCell(vec2 cell)
{
    return omw_GetLastPass(cell * omw.rcpResolution);
}

// Moves the engine's full-screen triangle so that its right angle is the grid's top right corner.
vec4 coverGrid(vec2 vertex, vec2 targetSize)
{
    return vec4(2.0 * gridSize() / targetSize - 1.0 - 1.25 * (vertex + 1.0), 0.0, 1.0);
}
