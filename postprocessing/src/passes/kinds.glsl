// The kind of material at each cell, read once for all the passes that need it.

vec4 texelOfTile(vec2 cell)
{
    float plainAlpha;
    return packKind(mirrorwindReadMaterial(pixelOfCell(cell), plainAlpha));
}
