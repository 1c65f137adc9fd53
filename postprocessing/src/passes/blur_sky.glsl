// Blurs SOURCE along AXIS. Both ways in turn make the sky run on behind whatever stands in front, so that nothing
// leaves its outline in reflections, and a long tail carries it to where nothing has been seen.

// On MirrorwindGlance, which is twice as large, each read is the mean of four texels.
vec4 pairAt(float offset)
{
    return omw_Texture2D(SOURCE, (gl_FragCoord.xy - offset * AXIS) / SKY_SIZE) +
           omw_Texture2D(SOURCE, (gl_FragCoord.xy + offset * AXIS) / SKY_SIZE);
}

void main()
{
    const vec4 OFFSETS = vec4(1.0, 2.3, 4.5, 8.0);
    const vec4 WEIGHTS = vec4(0.5, 0.07, 0.03, 0.02);
    omw_FragColor = 0.5 * pairAt(0.0) +
                    mat4(pairAt(OFFSETS.x), pairAt(OFFSETS.y), pairAt(OFFSETS.z), pairAt(OFFSETS.w)) * WEIGHTS;
}
