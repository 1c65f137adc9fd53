#include "memory/update_area.glsl"

void main()
{
    if (!mayChange(gl_FragCoord.xy))
        discard;
    omw_FragColor = TEXEL(MirrorwindDraft, gl_FragCoord.xy, MEMORY_SIZE);
}
