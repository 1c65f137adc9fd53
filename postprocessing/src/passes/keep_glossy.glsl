// The history, which is also what the last pass shows: a pass cannot read the target that it writes, so it needs
// this copy. Where the reflection is blurred anyway, the copy smooths the noise that is left.

const float WIDEST_SMOOTHING = 0.4; // cells

vec4 texelOfTile(vec2 cell)
{
    Glossy glossy = unpackGlossy(readCell(MirrorwindAccumulated, cell));
    if (glossy.closeness == 0.0)
        return packGlossy(glossy);

    float reach = WIDEST_SMOOTHING * smoothstep(0.02, 0.4, 1.0 - glossy.closeness);
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner)
    {
        vec2 offset = vec2(corner < 2 ? -0.5 : 0.5, corner == 0 || corner == 2 ? -1.0 : 1.0);
        sum += unpackGlossy(readCell(MirrorwindAccumulated, clampToGrid(cell + reach * offset))).colour;
    }
    return packGlossy(Glossy(0.25 * sum, glossy.closeness));
}
