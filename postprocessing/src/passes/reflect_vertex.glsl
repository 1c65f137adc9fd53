// Every cell has the same flag, so three reads here save one for each pixel of water.

#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
omw_Out float waterHasReflections;

void main()
{
    omw_Position = vec4(omw_Vertex.xy, 0.0, 1.0);
    waterHasReflections = step(WATER_HAS_REFLECTIONS, readCell(MirrorwindCandidates, vec2(0.5)).w);
}
