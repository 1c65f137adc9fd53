#pragma once

#include "omwfx/technique.hpp"

/// The words that stand for enumerants, with their values from the OpenGL registry.
namespace omwfx::keywords {

struct Keyword {
    std::string_view word;
    Enumerant value;
};

inline constexpr auto flags = std::to_array<Keyword>({
    {"disable_interiors", DisableInteriors},
    {"disable_exteriors", DisableExteriors},
    {"disable_underwater", DisableUnderwater},
    {"disable_abovewater", DisableAbovewater},
    {"disable_sunglare", DisableSunglare},
    {"hidden", Hidden},
});

inline constexpr auto filters = std::to_array<Keyword>({
    {"nearest", 0x2600},
    {"linear", 0x2601},
    {"nearest_mipmap_nearest", 0x2700},
    {"linear_mipmap_nearest", 0x2701},
    {"nearest_mipmap_linear", 0x2702},
    {"linear_mipmap_linear", 0x2703},
});

inline constexpr auto wraps = std::to_array<Keyword>({
    {"clamp_to_edge", 0x812F},
    {"clamp_to_border", 0x812D},
    {"repeat", 0x2901},
    {"mirror", 0x8370},
});

inline constexpr auto internalFormats = std::to_array<Keyword>({
    {"red", 0x1903},
    {"r16f", 0x822D},
    {"r32f", 0x822E},
    {"rg", 0x8227},
    {"rg16f", 0x822F},
    {"rg32f", 0x8230},
    {"rgb", 0x1907},
    {"rgb16f", 0x881B},
    {"rgb32f", 0x8815},
    {"rgba", 0x1908},
    {"rgba16f", 0x881A},
    {"rgba32f", 0x8814},
    {"depth_component16", 0x81A5},
    {"depth_component24", 0x81A6},
    {"depth_component32", 0x81A7},
    {"depth_component32f", 0x8CAC},
});

inline constexpr auto sourceFormats = std::to_array<Keyword>({
    {"red", 0x1903},
    {"rg", 0x8227},
    {"rgb", 0x1907},
    {"bgr", 0x80E0},
    {"rgba", 0x1908},
    {"bgra", 0x80E1},
});

inline constexpr auto sourceTypes = std::to_array<Keyword>({
    {"byte", 0x1400},
    {"unsigned_byte", 0x1401},
    {"short", 0x1402},
    {"unsigned_short", 0x1403},
    {"int", 0x1404},
    {"unsigned_int", 0x1405},
    {"float", 0x1406},
    {"double", 0x140A},
    {"half_float", 0x140B},
    {"unsigned_int_24_8", 0x84FA},
});

/// Values of osg::Texture::InternalFormatMode.
inline constexpr auto compressions = std::to_array<Keyword>({
    {"auto", 1},
    {"arb", 2},
    {"s3tc_dxt1", 3},
    {"s3tc_dxt3", 4},
    {"s3tc_dxt5", 5},
    {"pvrtc_2bpp", 6},
    {"pvrtc_4bpp", 7},
    {"etc", 8},
    {"etc2", 9},
    {"rgtc1", 10},
    {"rgtc2", 11},
    {"s3tc_dxt1c", 12},
    {"s3tc_dxt1a", 13},
});

/// The last three need extensions that no current driver has, which leaves the equation at 'add'.
inline constexpr auto blendEquations = std::to_array<Keyword>({
    {"add", 0x8006},
    {"rgba_min", 0x8007},
    {"rgba_max", 0x8008},
    {"subtract", 0x800A},
    {"reverse_subtract", 0x800B},
    {"alpha_min", 0x8006},
    {"alpha_max", 0x8006},
    {"logic_op", 0x8006},
});

inline constexpr auto blendFactors = std::to_array<Keyword>({
    {"zero", 0},
    {"one", 1},
    {"src_color", 0x300},
    {"one_minus_src_color", 0x301},
    {"src_alpha", 0x302},
    {"one_minus_src_alpha", 0x303},
    {"dst_alpha", 0x304},
    {"one_minus_dst_alpha", 0x305},
    {"dst_color", 0x306},
    {"one_minus_dst_color", 0x307},
    {"src_alpha_saturate", 0x308},
    {"constant_color", 0x8001},
    {"one_minus_constant_color", 0x8002},
    {"constant_alpha", 0x8003},
    {"one_minus_constant_alpha", 0x8004},
});

} // namespace omwfx::keywords
