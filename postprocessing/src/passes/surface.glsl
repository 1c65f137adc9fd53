// For each cell, the best normal that can be had, or zero where nothing reflects.

#include "tracing/restore.glsl"

void main()
{
    omw_FragColor = vec4(0.0);
    vec2 centre = pixelOfCell(gl_FragCoord.xy);
    float nearness = nearnessAt(centre);
    bool isWater = isWaterAt(centre, solidNearnessAt(centre));
    if (!mayReflect(isWater, nearness))
        return;

    vec3 viewNormal = isWater ? viewUp() : storedNormalAt(centre, nearness);
    float hollowness = readTile(MirrorwindAtlas, AMBIENCE_TILE, gl_FragCoord.xy).a;
    Material material = materialOf(isWater, viewNormal, viewPointAt(centre, nearness), hollowness);
    bool isWanted = material.strength > 0.0 || uView == VIEW_NORMALS;
    if (isWanted && followsNormal(isWater, material) && isEightBit(viewNormal))
        viewNormal = restoreNormal(centre, nearness, viewNormal);
    omw_FragColor = vec4(viewNormal, float(isWanted));
}
