#include "omwfx/blocks.hpp"

#include "omwfx/limits.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>

namespace omwfx::blocks {
namespace {

std::vector<Choice> readChoices(Reader& reader, ValueType type) {
    reader.expect("choice");
    reader.expect("(");
    std::vector<Choice> choices;
    do {
        Text label = reader.string();
        reader.expect("=");
        choices.push_back({std::move(label), reader.value(type)});
    } while (reader.accept(",") && reader.peek().text != ")");
    reader.expect(")");
    return choices;
}

void readArraySize(Reader& reader, Uniform& uniform) {
    const std::size_t offset = reader.peek().offset;
    if (uniform.type == ValueType::Bool)
        reader.source().fail(offset, "OpenMW has no arrays of bool; use uniform_int");
    const int size = reader.integer();
    if (size > limits::arraySize)
        reader.source().fail(offset, fmt::format("an array is limited to {} elements", limits::arraySize));
    if (size > 1)
        uniform.arraySize = size;
}

std::vector<Key> textureKeys(Reader& reader, TextureKeys& keys, int dimensions) {
    const auto into = [&reader](std::optional<Enumerant>& field, std::span<const keywords::Keyword> table,
                                std::string_view kind) {
        return [&reader, &field, table, kind] { field = reader.keyword(table, kind); };
    };
    std::vector<Key> list{
        {"wrap_s", into(keys.wrap[0], keywords::wraps, "wrap mode")},
        {"wrap_t", into(keys.wrap[1], keywords::wraps, "wrap mode")},
        {"internal_format", into(keys.internalFormat, keywords::internalFormats, "internal format")},
        {"source_format", into(keys.sourceFormat, keywords::sourceFormats, "source format")},
        {"source_type", into(keys.sourceType, keywords::sourceTypes, "source type")},
    };
    if (dimensions > 1) {
        list.push_back({"min_filter", into(keys.minFilter, keywords::filters, "filter")});
        list.push_back({"mag_filter", into(keys.magFilter, keywords::filters, "filter")});
    }
    if (dimensions > 2)
        list.push_back({"wrap_r", into(keys.wrap[2], keywords::wraps, "wrap mode")});
    return list;
}

Enumerant readFlags(Reader& reader) {
    Enumerant flags = 0;
    for (const Text& flag : reader.names())
        flags |= reader.lookUp({lowerCase(flag.value), flag.offset}, keywords::flags, "flag");
    return flags;
}

Blend readBlend(Reader& reader) {
    Blend blend;
    reader.expect("(");
    blend.equation = reader.keyword(keywords::blendEquations, "blend equation");
    reader.expect(",");
    blend.source = reader.keyword(keywords::blendFactors, "blend factor");
    reader.expect(",");
    blend.destination = reader.keyword(keywords::blendFactors, "blend factor");
    reader.expect(")");
    return blend;
}

} // namespace

Uniform readUniform(Reader& reader, Text name, ValueType type) {
    Uniform uniform{.name = std::move(name), .type = type, .value = Value(componentCount(type))};
    const Key keys[]{
        {"default", [&] { uniform.value = reader.value(type); }},
        {"min", [&] { uniform.min = reader.value(type); }},
        {"max", [&] { uniform.max = reader.value(type); }},
        {"step", [&] { uniform.step = reader.real(); }},
        {"size", [&] { readArraySize(reader, uniform); }},
        {"static", [&] { uniform.isStatic = reader.boolean(); }},
        {"display_name", [&] { uniform.displayName = reader.string(); }},
        {"description", [&] { uniform.description = reader.string(); }},
        {"header", [&] { uniform.header = reader.string(); }},
        {"widget_type", [&] { uniform.choices = readChoices(reader, type); }},
    };
    reader.body(keys);
    if (uniform.arraySize > 0) {
        uniform.isStatic = false;
        uniform.value = Value();
    }
    return uniform;
}

Sampler readSampler(Reader& reader, Text name, int dimensions) {
    Sampler sampler{.name = std::move(name), .dimensions = dimensions};
    std::vector<Key> keys = textureKeys(reader, sampler.keys, dimensions);
    keys.push_back({"source", [&] { sampler.source = reader.string(); }});
    keys.push_back(
        {"compression", [&] { sampler.compression = reader.keyword(keywords::compressions, "compression"); }});
    reader.body(keys);
    if (sampler.source.offset == 0)
        reader.source().fail(sampler.name.offset, "a sampler needs a file: add source = \"textures/NAME.png\";");
    return sampler;
}

RenderTarget readTarget(Reader& reader, Text name) {
    RenderTarget target{.name = std::move(name)};
    std::vector<Key> keys = textureKeys(reader, target.keys, 2);
    keys.push_back({"width", [&] { target.width = reader.integer(); }});
    keys.push_back({"height", [&] { target.height = reader.integer(); }});
    keys.push_back({"width_ratio", [&] { target.widthRatio = reader.real(); }});
    keys.push_back({"height_ratio", [&] { target.heightRatio = reader.real(); }});
    keys.push_back({"mipmaps", [&] { target.mipmaps = reader.boolean(); }});
    keys.push_back({"clear_color", [&] { target.clearColour = reader.value(ValueType::Vec4); }});
    reader.body(keys);
    return target;
}

void readTechnique(Reader& reader, Technique& technique) {
    const Key keys[]{
        {"passes", [&] { technique.passOrder = reader.names(); }},
        {"description", [&] { technique.description = reader.string(); }},
        {"author", [&] { technique.author = reader.string(); }},
        {"version", [&] { technique.version = reader.string(); }},
        {"flags", [&] { technique.flags = readFlags(reader); }},
        {"hdr", [&] { technique.hdr = reader.boolean(); }},
        {"pass_normals", [&] { technique.passNormals = reader.boolean(); }},
        {"pass_lights", [&] { technique.passLights = reader.boolean(); }},
        {"dynamic", [&] { technique.dynamic = reader.boolean(); }},
        {"glsl_profile", [&] { technique.glslProfile = reader.string(); }},
        {"glsl_version",
         [&] {
             technique.glslVersionOffset = reader.peek().offset;
             technique.glslVersion = std::max(technique.glslVersion, reader.integer());
         }},
        {"glsl_extensions",
         [&] {
             for (Text& extension : reader.names())
                 technique.glslExtensions.push_back(std::move(extension));
         }},
    };
    reader.body(keys);
}

void readHeader(Reader& reader, Pass& pass) {
    const Key keys[]{
        {"target", [&] { pass.target = reader.name(); }},   {"rt1", [&] { pass.inputs[0] = reader.name(); }},
        {"rt2", [&] { pass.inputs[1] = reader.name(); }},   {"rt3", [&] { pass.inputs[2] = reader.name(); }},
        {"blend", [&] { pass.blend = readBlend(reader); }},
    };
    if (reader.accept(")"))
        return;
    for (reader.assignment(keys); !reader.accept(")"); reader.assignment(keys)) {
        // The engine takes any one token for the comma. Only where that leads nowhere is the comma missing.
        const Token separator = reader.next();
        if (separator.text != "," && reader.peek().kind != Token::Kind::Name)
            reader.source().fail(separator.offset, "expected ',' or ')'");
    }
}

} // namespace omwfx::blocks
