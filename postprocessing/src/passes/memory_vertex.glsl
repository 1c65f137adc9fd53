#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
omw_Out float isRedrawn;

void main()
{
    omw_Position = vec4(omw_Vertex.xy * float(hasMemory()), 0.0, 1.0);
    isRedrawn = float(unpackViewpoint(readSlot(MirrorwindState, VIEWPOINT_SLOT)).seal !=
                      unpackViewpoint(readSlot(MirrorwindState, LAST_VIEWPOINT_SLOT)).seal);
}
