// The history, which is also what the last pass shows: a pass cannot read the target that it writes, so it needs
// this copy. Where the reflection is blurred anyway, the copy smooths the noise that is left.

void main()
{
    vec2 cell = cellOfFragment(gl_FragCoord.xy, GLOSSY_TILE);
    vec4 accumulated = readCell(MirrorwindAccumulated, cell);
    omw_FragColor = accumulated;
    if (accumulated.a == 0.0)
        return;

    float reach = 0.4 * smoothstep(0.02, 0.4, 1.0 - accumulated.a);
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner)
    {
        vec2 offset = vec2(corner < 2 ? -0.5 : 0.5, corner == 0 || corner == 2 ? -1.0 : 1.0);
        sum += readCell(MirrorwindAccumulated, clampToGrid(cell + reach * offset)).rgb;
    }
    omw_FragColor.rgb = 0.25 * sum;
}
