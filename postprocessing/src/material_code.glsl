// How the core shaders, patched by "mirrorwind play", tell the pack what each surface is made of.
//
// The scene's alpha is free on opaque things. On every second pixel, as on the dark squares of a chessboard, it is
// lowered from 255 by the material's number. The other pixels stay at 255. Smoke, terrain layers and the sky lower
// alpha too, but they lower neighbours alike. So material_reading.glsl can tell them from a material, and can see
// through thin smoke.

// From matt to glossy, so that a pixel which antialiasing has mixed is never glossier than both of its surfaces.
// The first two are what blended meshes are mostly made of, and those turn as see-through as their number is large.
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

// `pixel` is gl_FragCoord.xy, or whole numbers that count from the same corner.
bool mirrorwindCarriesMaterial(vec2 pixel)
{
    return fract(0.5 * (floor(pixel.x) + floor(pixel.y))) < 0.25;
}

// The alpha that an opaque surface writes.
float mirrorwindEncodeMaterial(int material, vec2 pixel)
{
    return mirrorwindCarriesMaterial(pixel) ? 1.0 - float(material) / 255.0 : 1.0;
}
