#pragma once

#include "omwfx/source.hpp"

#include <array>
#include <map>
#include <optional>

namespace omwfx {

/// A name, a string or a block's GLSL, and where it starts in the technique's source. Empty where none was given.
struct Text {
    std::string value;
    std::size_t offset = 0;
};

/// An OpenGL enumerant, so that this library needs no GL header. keywords.hpp names them.
using Enumerant = unsigned;

enum class ValueType { Bool, Int, Float, Vec2, Vec3, Vec4 };

constexpr int componentCount(ValueType type) {
    return type < ValueType::Vec2 ? 1 : 2 + static_cast<int>(type) - static_cast<int>(ValueType::Vec2);
}

/// As GLSL spells it.
constexpr std::string_view typeName(ValueType type) {
    return std::array{"bool", "int", "float", "vec2", "vec3", "vec4"}.at(static_cast<std::size_t>(type));
}

/// The components of a value, or of each element of an array in turn. A double holds any float or int exactly.
using Value = std::vector<double>;

struct Choice {
    Text label;
    Value value;
};

/// A uniform_* block: one of the settings in the F2 menu.
struct Uniform {
    Text name;
    ValueType type = ValueType::Float;
    int arraySize = 0; ///< 0 unless it is an array.
    bool isStatic = true;
    Value value; ///< The default, until a player's setting replaces it. Arrays have none, and read as zeros.
    std::optional<Value> min;
    std::optional<Value> max;
    float step = 1;
    Text displayName;
    Text description;
    Text header;
    std::vector<Choice> choices;
};

/// What samplers and render targets have in common. Whatever is absent keeps the engine's default.
struct TextureKeys {
    std::optional<Enumerant> minFilter;
    std::optional<Enumerant> magFilter;
    std::array<std::optional<Enumerant>, 3> wrap; ///< s, t and r.
    std::optional<Enumerant> internalFormat;
    std::optional<Enumerant> sourceFormat;
    std::optional<Enumerant> sourceType;
};

struct Sampler {
    Text name;
    int dimensions = 2;
    Text source;
    TextureKeys keys;
    std::optional<Enumerant> compression; ///< An osg::Texture::InternalFormatMode.
};

struct RenderTarget {
    Text name;
    TextureKeys keys;
    std::optional<float> widthRatio;
    std::optional<float> heightRatio;
    std::optional<int> width;
    std::optional<int> height;
    bool mipmaps = false;
    Value clearColour{0, 0, 0, 1};

    /// Width and height on a screen of this size. Either may come out as 0, or as more than a driver allows.
    [[nodiscard]] std::array<int, 2> size(int screenWidth, int screenHeight) const;
};

struct Blend {
    Enumerant equation = 0;
    Enumerant source = 0;
    Enumerant destination = 0;
};

/// The vertex, fragment and compute blocks of one name, with the keys of all their headers.
struct Pass {
    Text name;
    std::optional<Text> vertex;
    std::optional<Text> fragment;
    std::optional<Text> compute;
    Text target;
    std::array<Text, 3> inputs; ///< rt1 to rt3.
    std::optional<Blend> blend;
};

/// Bits of Technique::flags.
enum Flag : Enumerant {
    DisableInteriors = 1,
    DisableExteriors = 2,
    DisableUnderwater = 4,
    DisableAbovewater = 8,
    DisableSunglare = 16,
    Hidden = 32,
};

/// One parsed .omwfx file.
struct Technique {
    Source source; ///< With CRLF turned into LF. Every offset counts from its start.
    std::optional<Text> shared;
    std::map<std::string, Pass> passes;
    std::vector<Text> passOrder; ///< Each is in `passes`. A pass that is not listed here is never compiled.
    std::map<std::string, RenderTarget> targets;
    std::vector<Uniform> uniforms;
    std::vector<Sampler> samplers;

    Text description;
    Text author;
    Text version;
    int glslVersion = 0; ///< The least that the technique asks for.
    std::size_t glslVersionOffset = 0;
    Text glslProfile;
    std::vector<Text> glslExtensions;
    Enumerant flags = 0;
    bool hdr = false;
    bool passNormals = false;
    bool passLights = false;
    bool dynamic = false;

    /// The targets that a listed pass reads or writes, once each. The engine never makes the others.
    [[nodiscard]] std::vector<const RenderTarget*> usedTargets() const;
    /// The blocks that are compiled for a pass: shared, vertex and fragment, where there are such.
    [[nodiscard]] std::vector<const Text*> glslOf(const Pass& pass) const;
    /// The offset at which they first name `word`, outside comments.
    [[nodiscard]] std::optional<std::size_t> findWord(const Pass& pass, std::string_view word) const;
};

} // namespace omwfx
