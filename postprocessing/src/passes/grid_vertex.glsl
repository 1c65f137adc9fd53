#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
void main() { omw_Position = coverCorner(omw_Vertex.xy, vec2(0.0), gridSize(), GRID_TARGET_SIZE); }
