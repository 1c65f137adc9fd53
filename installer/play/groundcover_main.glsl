
// The engine never blends groundcover.
void main()
{
    mirrorwindMappedMain();
#if !@alphaToCoverage
    gl_FragData[0].a = mirrorwindEncodeMaterial(MIRRORWIND_PLANT, gl_FragCoord.xy);
#endif
}
