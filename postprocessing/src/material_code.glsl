// How the core shaders, patched by "mirrorwind play", tell the pack what each surface is made of.
//
// The scene's alpha is free on opaque things. But a core shader cannot tell whether its mesh is blended, and a blended
// mesh lets as much of the background through as it lowers its alpha. So no pixel drops by more than two levels of 255,
// and a material is a pattern of such drops that repeats every 2x2 pixels. material_reading.glsl reads it.

// From matt to glossy.
const int MIRRORWIND_UNKNOWN = 0;
const int MIRRORWIND_CLOTH = 1;
const int MIRRORWIND_PLANT = 2;
const int MIRRORWIND_SKIN = 3;
const int MIRRORWIND_EARTH = 4;
const int MIRRORWIND_WOOD = 5;
const int MIRRORWIND_STONE = 6;
const int MIRRORWIND_POLISHED = 7;
const int MIRRORWIND_CERAMIC = 8;
const int MIRRORWIND_GLASS = 9;
const int MIRRORWIND_METAL = 10;

// A pattern as one number has a digit in base 4 for each drop: bottom left, bottom right, top left and top right.
const vec4 MIRRORWIND_DIGITS = vec4(64.0, 16.0, 4.0, 1.0);

// The patterns come from a search, which weighed each mistake by how much it would show. Where two of them meet, the
// mixture is seldom a third. Those that smoke makes alike belong to materials that look alike. And the smooth slopes
// of alpha in smoke, the sky and terrain imitate none.
float mirrorwindCodeOf(int material)
{
    return material == MIRRORWIND_CLOTH    ? dot(vec4(2.0, 0.0, 0.0, 2.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_PLANT    ? dot(vec4(2.0, 0.0, 2.0, 1.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_SKIN     ? dot(vec4(2.0, 0.0, 1.0, 1.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_EARTH    ? dot(vec4(0.0, 0.0, 1.0, 2.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_WOOD     ? dot(vec4(2.0, 2.0, 0.0, 1.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_STONE    ? dot(vec4(1.0, 2.0, 0.0, 2.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_POLISHED ? dot(vec4(2.0, 2.0, 2.0, 0.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_CERAMIC  ? dot(vec4(0.0, 1.0, 2.0, 0.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_GLASS    ? dot(vec4(0.0, 2.0, 1.0, 0.0), MIRRORWIND_DIGITS)
         : material == MIRRORWIND_METAL    ? dot(vec4(0.0, 2.0, 2.0, 2.0), MIRRORWIND_DIGITS)
                                           : 0.0;
}

vec4 mirrorwindPatternOf(int material)
{
    return mod(floor(mirrorwindCodeOf(material) / MIRRORWIND_DIGITS), 4.0);
}

// 1 for the pixel's place in a pattern, and 0 for the other three.
// `pixel` is gl_FragCoord.xy, or whole numbers that count from the same corner.
vec4 mirrorwindPlaceOf(vec2 pixel)
{
    vec2 odd = step(0.5, fract(0.5 * pixel));
    return vec4(1.0 - odd.x, odd.x, 1.0 - odd.x, odd.x) * vec4(1.0 - odd.yy, odd.yy);
}

// The alpha that an opaque surface writes.
float mirrorwindEncodeMaterial(int material, vec2 pixel)
{
    return 1.0 - dot(mirrorwindPatternOf(material), mirrorwindPlaceOf(pixel)) / 255.0;
}
