// Three reads of the state here save one for each pixel.

#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
omw_Out vec4 packedState;

void main()
{
    omw_Position = vec4(omw_Vertex.xy, 0.0, 1.0);
    packedState = readStateCopy(MirrorwindCandidates, STATE_SLOT);
}
