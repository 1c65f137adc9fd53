void main()
{
    vec2 cell = gl_FragCoord.xy - vec2(0.0, bottomOf(TILE));
    if (cell.y < 0.0)
        discard;
    omw_FragColor = texelOfTile(cell);
}
