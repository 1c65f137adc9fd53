// MirrorwindGlance, blurred. It runs on behind whatever stands in front, so that nothing leaves its outline in
// reflections. Far from anything that has been seen, it is the mean of all that has.

const float NEAR_REACH = 2.0; // texels to either side
const float FAR_TAPS = 4.0; // on each axis
const float FAR_WEIGHT = 0.03;
const float PLAIN_WEIGHT = 0.015;

// A read between four texels gives their mean.
vec4 glanceAt(vec2 texel)
{
    return omw_Texture2D(MirrorwindGlance, texel / SKY_SIZE);
}

void main()
{
    vec4 sum = vec4(0.0, 0.0, 0.0, PLAIN_WEIGHT);
    for (float y = -NEAR_REACH; y <= NEAR_REACH; y += 1.0)
        for (float x = -NEAR_REACH; x <= NEAR_REACH; x += 1.0)
            sum += glanceAt(gl_FragCoord.xy + vec2(x, y)) / (1.0 + (x * x + y * y) * (x * x + y * y));
    for (float y = 0.5; y < FAR_TAPS; y += 1.0)
        for (float x = 0.5; x < FAR_TAPS; x += 1.0)
            sum += FAR_WEIGHT * glanceAt(vec2(x, y) * (SKY_SIZE / FAR_TAPS));
    omw_FragColor = vec4(sum.rgb / sum.a, 1.0);
}
