#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
void main() { omw_Position = cover(omw_Vertex.xy, AREA); }
