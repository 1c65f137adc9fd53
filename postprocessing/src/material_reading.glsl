// Reads what material_code.glsl, which must come before this, has put into the scene's alpha.

const float MIRRORWIND_DEEPEST_DROP = 2.0;
// Smoke of opacity s lowers alpha by 255 s (1 - s) levels. This is for s = 0.3, beyond which little is left.
const float MIRRORWIND_THICKEST_SMOKE = 54.0;
// Behind smoke, how many levels strong a pattern must be, and how many more for each level of noise.
const float MIRRORWIND_FAINTEST_PATTERN = 0.6;
const float MIRRORWIND_NOISE_MARGIN = 1.1;
const float MIRRORWIND_LOOSEST_FIT = 0.95; // levels

// By how many of its 255 levels a pixel's alpha is below 1.
float mirrorwindAlphaDrop(vec2 pixel)
{
    return floor(255.5 - 255.0 * omw_GetLastShader(pixel * omw.rcpResolution).a);
}

// The material of the 2x2 pixels that reach from this one towards a corner, or -1 if they are no pattern.
// `drops` are those of the pixel, and of its neighbours along x, along y and along both.
int mirrorwindMaterialOfSquare(vec2 pixel, vec4 drops)
{
    vec4 place = mirrorwindPlaceOf(pixel);
    vec4 digits = min(drops, 3.0);
    float code = dot(mat4(place, place.yxwz, place.zwxy, place.wzyx) * digits, MIRRORWIND_DIGITS);
    int found = -1;
    for (int material = MIRRORWIND_UNKNOWN; material <= MIRRORWIND_METAL; ++material)
        found = code == mirrorwindCodeOf(material) ? material : found;
    return found;
}

vec4 mirrorwindAboutMean(vec4 pattern)
{
    return pattern - dot(pattern, vec4(0.25));
}

// Smoke dims the pattern behind it, and adds a slope and the noise of its rounding. So this fits a pattern and a slope
// to 5x5 pixels, by least squares. The rim counts half, which gives each place of the pattern the same weight.
int mirrorwindMaterialBehindSmoke(vec2 pixel)
{
    const float MEAN_SQUARE_OFFSET = 1.5;
    vec4 pattern = vec4(0.0);
    vec2 moment = vec2(0.0);
    float meanSquare = 0.0;
    for (float index = 0.5; index < 25.0; ++index)
    {
        vec2 offset = floor(vec2(mod(index, 5.0), index / 5.0)) - 2.0;
        vec2 weights = min(3.0 - abs(offset), 2.0) / 8.0;
        float drop = mirrorwindAlphaDrop(pixel + offset);
        float weighted = weights.x * weights.y * drop;
        pattern += 4.0 * weighted * mirrorwindPlaceOf(pixel + offset);
        moment += weighted * offset;
        meanSquare += weighted * drop;
    }
    float noise = sqrt(max(meanSquare - 0.25 * dot(pattern, pattern) - dot(moment, moment) / MEAN_SQUARE_OFFSET, 0.0));
    float smoke = min(min(pattern.x, pattern.y), min(pattern.z, pattern.w)); // every pattern has a 0
    vec4 seen = mirrorwindAboutMean(pattern);
    if (smoke > MIRRORWIND_THICKEST_SMOKE ||
        length(seen) < MIRRORWIND_FAINTEST_PATTERN + MIRRORWIND_NOISE_MARGIN * noise)
        return MIRRORWIND_UNKNOWN;

    float transmitted = 0.5 + sqrt(0.25 - smoke / 255.0);
    int best = MIRRORWIND_UNKNOWN;
    // Rounding turns a slope into stripes, as in the sky. A material has to fit better than those.
    float stripeFit = sqrt(0.5) * min(distance(seen.xz, seen.yw), distance(seen.xy, seen.zw));
    float bestFit = min(stripeFit, MIRRORWIND_LOOSEST_FIT);
    for (int material = MIRRORWIND_CLOTH; material <= MIRRORWIND_METAL; ++material)
    {
        float fit = distance(seen, transmitted * mirrorwindAboutMean(mirrorwindPatternOf(material)));
        best = fit < bestFit ? material : best;
        bestFit = min(fit, bestFit);
    }
    return best;
}

// The material at a pixel's centre if no smoke covers it, or -1. `own` is its drop, and `deepest` the largest nearby.
int mirrorwindClearMaterial(vec2 pixel, float own, out float deepest)
{
    // Beside an edge, at least one of the four squares that hold the pixel lies on its own surface.
    deepest = own;
    vec2 corner = 2.0 * step(pixel, 0.5 * omw.resolution) - 1.0;
    for (int turn = 0; turn < 4 && own <= MIRRORWIND_DEEPEST_DROP; ++turn)
    {
        vec4 drops = vec4(own, mirrorwindAlphaDrop(pixel + vec2(corner.x, 0.0)),
                          mirrorwindAlphaDrop(pixel + vec2(0.0, corner.y)), mirrorwindAlphaDrop(pixel + corner));
        int material = mirrorwindMaterialOfSquare(pixel, drops);
        // A pattern repeats, and a slope does not.
        if (material == MIRRORWIND_UNKNOWN || (material > 0 && mirrorwindAlphaDrop(pixel + 2.0 * corner) == own))
            return material;
        deepest = max(deepest, max(drops.y, max(drops.z, drops.w)));
        corner = turn == 1 ? vec2(corner.x, -corner.y) : -corner;
    }
    return -1;
}

// The material at a pixel, which is given as gl_FragCoord.xy or as uv * omw.resolution. Most pixels take five texels.
// `plainAlpha` is the alpha that the pixel would have without its material.
int mirrorwindReadMaterial(vec2 pixel, out float plainAlpha)
{
    pixel = floor(pixel) + 0.5;
    float own = mirrorwindAlphaDrop(pixel);
    plainAlpha = 1.0;
    float deepest;
    int material = mirrorwindClearMaterial(pixel, own, deepest);
    if (material >= 0)
        return material;

    material = MIRRORWIND_UNKNOWN;
    if (deepest > MIRRORWIND_DEEPEST_DROP && own <= MIRRORWIND_THICKEST_SMOKE)
        material = mirrorwindMaterialBehindSmoke(pixel);
    plainAlpha = min(2.0 - own / 255.0 - mirrorwindEncodeMaterial(material, pixel), 1.0);
    return material;
}
