// MirrorwindAtlas holds up to four 8-bit pictures of the grid, one in each corner, because a pass can read only three
// targets. A pass that writes one of them reads none.

const vec2 ATLAS_SIZE = 2.0 * GRID_TARGET_SIZE;
const vec2 AMBIENCE_TILE = vec2(0.0, 0.0);
const vec2 GLOSSY_TILE = vec2(1.0, 0.0);

vec2 originOf(vec2 tile)
{
    return tile * (ATLAS_SIZE - gridSize());
}

// The cell that a fragment of a tile's pass stands for.
vec2 cellOfFragment(vec2 fragment, vec2 tile)
{
    return fragment - originOf(tile);
}

vec4 readTile(sampler2D atlas, vec2 tile, vec2 cell)
{
    return omw_Texture2D(atlas, (originOf(tile) + cell) / ATLAS_SIZE);
}
