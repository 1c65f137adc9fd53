// One cell more than the grid: filtering reads that one too, and garbage there may be NaN, which no weight of 0 hides.

#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
void main() { omw_Position = coverArea(omw_Vertex.xy, 0.0, gridSize() + 1.0, GRID_TARGET_SIZE); }
