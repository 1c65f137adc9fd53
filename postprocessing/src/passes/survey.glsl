// Pixels spread over the screen vote on what the engine does not say: which kind of water this is, whether the
// floor's texture has alpha of its own, and whether this is still the place that the memory holds.

const int VOTERS_PER_TEXEL = 7;
const float PLAIN_WATER_ALPHA = 207.0 / 255.0; // what blending leaves at Morrowind's Water_World_Alpha
const float OPAQUE_ALPHA = 0.98;

// Without normals. The water shader is opaque at low angles, and its alpha changes with the angle.
float plainnessByAlpha(float alpha, vec3 viewPoint)
{
    float expected = shaderWaterAlpha(waterFresnel(-dot(normalize(viewPoint), viewUp())));
    bool isPlain = abs(alpha - PLAIN_WATER_ALPHA) < 0.006 || (expected == 1.0 && alpha > 0.5 && alpha < OPAQUE_ALPHA);
    return isPlain ? 1.0 : -1.0;
}

// Plain water's normals all point straight up, so a wave outweighs many flat pixels. Far off, mipmaps flatten the
// water shader's waves too, and a flat pixel proves nothing.
float plainnessByNormal(vec3 viewNormal, float alpha, vec3 viewPoint)
{
    const float STEEPEST_WAVE = 0.4; // anything steeper is a thing at the water line
    const float WIDEST_TELLING_PIXEL = 12.0; // world units
    const float WEIGHT_OF_A_WAVE = 3.0;
    float tilt = distance(viewNormal, viewUp());
    if (tilt > NORMAL_LEVEL)
        return tilt < STEEPEST_WAVE ? -WEIGHT_OF_A_WAVE : 0.0;
    return footprintAt(viewPoint) < WIDEST_TELLING_PIXEL ? 1.0 : max(plainnessByAlpha(alpha, viewPoint), 0.0);
}

// The sky, floors and water are alike in most places, and hands in all.
float noveltyOf(vec2 centre, float nearness)
{
    const float SAME_DISTANCE = 0.15;
    if (!hasMemory() || nearness == 0.0 || isAsNearAsHands(nearness))
        return 0.0;
    Viewpoint viewpoint = viewpointOf(MirrorwindMemory);
    vec3 offset = toWorld(viewPointAt(centre, nearness)) - viewpoint.centre;
    Glimpse glimpse = readGlimpse(MirrorwindMemory, viewpoint, texelTowards(offset));
    return !glimpse.isKnown ? 0.0 : abs(glimpse.proximity * length(offset) - 1.0) < SAME_DISTANCE ? -1.0 : 1.0;
}

Votes votesOf(vec2 centre)
{
    float solidNearness = solidNearnessAt(centre);
    float nearness = nearnessAt(centre);
    vec3 viewNormal = normalize(storedNormalAt(centre, nearness));
    float alpha = TEXEL(omw_SamplerLastShader, centre, omw.resolution).a;
    if (!isWaterAt(centre, solidNearness))
    {
        // Smoke seldom covers a quarter of the floor.
        bool isFloor = nearness > 0.0 && dot(viewNormal, viewUp()) > FLOOR_LEVELNESS.x;
        return isFloor ? Votes(0.0, 0.0, alpha < OPAQUE_ALPHA ? 3.0 : -1.0, 0.0)
                       : Votes(0.0, 0.0, 0.0, noveltyOf(centre, nearness));
    }

    vec3 viewPoint = viewPointAt(centre, nearness);
    float plainness = plainnessByAlpha(alpha, viewPoint);
    // An earlier technique may have overwritten the alpha, so even doubtful normals may speak for plain water.
    if (WATER_HAS_NORMALS || (OMW_NORMALS == 1 && plainness < 0.0))
        plainness = plainnessByNormal(viewNormal, alpha, viewPoint);
    // Plain water has one normal, which may happen to hold the mark in every pixel.
    bool hasMessage = hasMessageNear(centre) && messageNear(centre, vec2(0.0)) != MIRRORWIND_MESSAGE_MARK;
    bool isShaded = hasMessage || isRefracting(solidNearness, nearness);
    return Votes(isShaded ? -1.0 : plainness, hasMessage ? 1.0 : -1.0, 0.0, 0.0);
}

void main()
{
    vec4 sum = vec4(0.0);
    for (int voter = 0; voter < VOTERS_PER_TEXEL; ++voter)
    {
        vec2 inTexel = fract(frameNoise() + float(voter) * vec2(0.618034, 1.0 / float(VOTERS_PER_TEXEL)));
        vec2 pixel = (floor(gl_FragCoord.xy) + inTexel) / SURVEY_SIZE * omw.resolution;
        sum += packVotes(votesOf(clampToScreen(floor(pixel) + 0.5)));
    }
    omw_FragColor = sum;
}
