// Reads what material_code.glsl, which must come before this, has put into the scene's alpha.

// Smoke of opacity s lowers alpha by 255 s (1 - s) levels. This is for s = 0.3, beyond which little is left.
const float MIRRORWIND_THICKEST_SMOKE = 54.0;
// By how many levels smoke may depart from an even slope across three pixels.
const float MIRRORWIND_SMOKE_UNEVENNESS = 2.5;

// By how many of its 255 levels a pixel's alpha is below 1.
float mirrorwindAlphaDrop(vec2 pixel)
{
    return floor(255.5 - 255.0 * omw_GetLastShader(pixel * omw.rcpResolution).a);
}

// The material's number behind smoke, from how far the pixels that carry it lie below the others. 0 if it is not plain.
// `sides` and `corners` hold opposite neighbours in xy and in zw, so that the smoke's slope cancels in each sum.
float mirrorwindNumberBehindSmoke(bool carries, float centre, vec4 sides, vec4 corners)
{
    vec2 across = 0.5 * (sides.xz + sides.yw);
    vec2 diagonal = 0.5 * (corners.xz + corners.yw);
    float unevenness = max(abs(across.x - across.y), max(abs(diagonal.x - centre), abs(diagonal.y - centre)));
    float own = 0.5 * centre + 0.25 * (diagonal.x + diagonal.y);
    float other = 0.5 * (across.x + across.y);
    float smoke = carries ? other : own;
    if (unevenness > MIRRORWIND_SMOKE_UNEVENNESS || smoke > MIRRORWIND_THICKEST_SMOKE)
        return 0.0;
    float transmitted = 0.5 + sqrt(0.25 - smoke / 255.0);
    // Rounded with a bias towards matt, as the smoke's own rounding can look like half a level.
    float number = floor((carries ? own - other : other - own) / transmitted + 0.4);
    // Where terrain layers meet, their rounding alone can make a difference of one level.
    if (number == 1.0 && !omw.isInterior)
        return 0.0;
    return number == float(MIRRORWIND_METAL + 1) ? float(MIRRORWIND_METAL) : number;
}

// The material at a pixel, which is given as gl_FragCoord.xy or as uv * omw.resolution. It takes nine texels.
// `plainAlpha` is the alpha that the pixel would have without its material.
int mirrorwindReadMaterial(vec2 pixel, out float plainAlpha)
{
    pixel = clamp(floor(pixel), vec2(1.0), omw.resolution - 2.0) + 0.5;
    float centre = mirrorwindAlphaDrop(pixel);
    vec4 sides = vec4(mirrorwindAlphaDrop(pixel - vec2(1.0, 0.0)), mirrorwindAlphaDrop(pixel + vec2(1.0, 0.0)),
                      mirrorwindAlphaDrop(pixel - vec2(0.0, 1.0)), mirrorwindAlphaDrop(pixel + vec2(0.0, 1.0)));
    vec4 corners = vec4(mirrorwindAlphaDrop(pixel - 1.0), mirrorwindAlphaDrop(pixel + 1.0),
                        mirrorwindAlphaDrop(pixel - vec2(1.0, -1.0)), mirrorwindAlphaDrop(pixel + vec2(1.0, -1.0)));
    bool carries = mirrorwindCarriesMaterial(pixel);

    float number;
    if (dot(carries ? sides : corners + centre, vec4(1.0)) > 0.0)
        number = mirrorwindNumberBehindSmoke(carries, centre, sides, corners);
    else if (carries) // A lone speck is no surface.
        number = min(centre, max(max(corners.x, corners.y), max(corners.z, corners.w)));
    else // The second lowest of the four: the pixel's own side of a straight edge, and the duller side of any other.
        number = min(min(max(sides.x, sides.y), max(sides.z, sides.w)),
                     max(min(sides.x, sides.y), min(sides.z, sides.w)));

    if (number < 0.0 || number > float(MIRRORWIND_METAL))
        number = 0.0;
    plainAlpha = 1.0 - max(centre - (carries ? number : 0.0), 0.0) / 255.0;
    return int(number);
}
