#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
void main() { omw_Position = coverArea(omw_Vertex.xy, 0.0, gridSize(), TARGET_SIZE); }
