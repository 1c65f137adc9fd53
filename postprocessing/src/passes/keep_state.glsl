void main()
{
    if (gl_FragCoord.y < STATE_COPY_ROW)
        discard;
    omw_FragColor = readSlot(MirrorwindState, int(gl_FragCoord.x));
}
