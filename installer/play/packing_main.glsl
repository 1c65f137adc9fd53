
// Whatever the shader wrote for its normal, however often and wherever it returned, is packed once at the end.
#undef main
void main()
{
    mirrorwindOriginalMain();
#ifdef MIRRORWIND_NORMAL_OUTPUT
    vec3 plain = clamp(MIRRORWIND_NORMAL_OUTPUT.xyz, 0.0, 1.0) * 2.0 - 1.0;
    MIRRORWIND_NORMAL_OUTPUT.xyz = mirrorwindEncodeNormal(plain / max(length(plain), 1e-20));
#ifdef MIRRORWIND_REFLECTS
    MIRRORWIND_NORMAL_OUTPUT.xyz =
        mirrorwindWriteMessage(MIRRORWIND_NORMAL_OUTPUT.xyz, gl_FragCoord.xy, mirrorwindReflected);
#endif
#endif
}
