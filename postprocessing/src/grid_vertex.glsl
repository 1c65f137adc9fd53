#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
void main() { omw_Position = coverGrid(omw_Vertex.xy, GRID_TARGET_SIZE); }
