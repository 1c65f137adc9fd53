#if OMW_USE_BINDINGS
omw_In vec2 omw_Vertex;
#endif
omw_Out vec2 omw_TexCoord;

void main()
{
    omw_TexCoord = 0.5 * omw_Vertex.xy + 0.5;
    omw_Position = vec4(omw_Vertex.xy, 0.0, 1.0);
}
