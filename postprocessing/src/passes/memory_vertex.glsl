// When the viewpoint moves, all of the panorama is drawn. Otherwise a quarter of it is, each frame the next.

#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
omw_Out float isRedrawn;

void main()
{
    isRedrawn = float(unpackViewpoint(readSlot(MirrorwindState, VIEWPOINT_SLOT)).seal !=
                      unpackViewpoint(readSlot(MirrorwindState, LAST_VIEWPOINT_SLOT)).seal);
    // The triangle's right angle goes to the zenith, and it is turned by right angles so that it keeps its winding.
    vec2 corner = omw_Vertex.xy + 1.0;
    float turn = mod(float(omw.frameNumber), 4.0);
    corner = (mod(turn, 2.0) > 0.5 ? vec2(-corner.y, corner.x) : corner) * (turn > 1.5 ? -1.0 : 1.0);
    vec2 zenith = PANORAMA_SIZE / MEMORY_SIZE - 1.0;
    omw_Position = vec4((isRedrawn > 0.5 ? omw_Vertex.xy : zenith + corner) * float(hasMemory()), 0.0, 1.0);
}
