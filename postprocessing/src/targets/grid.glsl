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

// Between cells, a target with a linear filter blends them.
vec4 readCell(sampler2D target, vec2 cell)
{
    return omw_Texture2D(target, cell / GRID_TARGET_SIZE);
}

// A pass draws one triangle. This moves it so that it covers only `area` texels in one corner of a target: its right
// angle is that area's inner corner, and the rest of it lies outside. `corner` is 0 or 1 on each axis.
vec4 coverCorner(vec2 vertex, vec2 corner, vec2 area, vec2 targetSize)
{
    const float SPARE_REACH = 1.25; // keeps the long side clear of an area that fills the target
    // One mirroring would turn the triangle's back to the eye. Swapping its axes is a second.
    vec2 alongSides = (corner.x == corner.y ? vertex : vertex.yx) + 1.0;
    return vec4((2.0 * area / targetSize - 1.0 - SPARE_REACH * alongSides) * (1.0 - 2.0 * corner), 0.0, 1.0);
}
