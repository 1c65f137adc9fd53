#include "installer/play/material_patch.hpp"

#include "installer/play/unmapped_twin.hpp"

#include <embedded/codec.hpp>
#include <embedded/core_patch.hpp>

#include <algorithm>

namespace installer {
namespace {

ShaderSource& requireShader(ShaderSources& sources, const std::string& name) {
    const auto found = sources.find(name);
    if (found == sources.end())
        throw std::runtime_error("the core shader " + name + " is missing");
    return found->second;
}

bool hasCode(const ShaderSource& source, std::string_view code) {
    return !source.tokens.find(code).empty();
}

/// Throws unless the shader has each of the things that the added code relies on.
void requireCode(ShaderSource& root, ShaderSources& sources, std::initializer_list<std::string> wanted) {
    const std::vector<ShaderSource*> unit = compilationUnit(root, sources);
    for (const std::string& code : wanted)
        if (std::ranges::none_of(unit, [&](const ShaderSource* source) { return hasCode(*source, code); }))
            refuse(root, "has no '" + code + "'");
    for (const ShaderSource* source : unit)
        for (const NamedFile& linked : namedFiles(*source, "@link", sources))
            for (const ShaderSource* apart : compilationUnit(*linked.file, sources))
                if (hasCode(*apart, "@specularMap"))
                    refuse(*apart, "uses specular maps, and is compiled apart from the main function");
}

/// The shader with its main function renamed, and `ending` after it.
std::string withNewMain(const ShaderSource& root, const std::string& ending) {
    std::vector<omwfx::TextEdit> edits;
    for (const std::size_t index : root.tokens.find("void main("))
        edits.push_back({root.tokens[index + 1].offset, root.tokens[index + 1].text.size(), "mirrorwindMappedMain"});
    if (edits.empty())
        refuse(root, "has no main function");
    return omwfx::applyEdits(root.text, edits) + "\n\n" + ending;
}

/// How a shader pack reads specular maps, by the names that wareya's, Rafael's and zesterer's use.
std::string mapConvention(const ShaderSources& sources) {
    const auto anyHas = [&](std::string_view code) {
        return std::ranges::any_of(sources, [&](const auto& source) { return hasCode(source.second, code); });
    };
    const bool isZesterers = anyHas("matSpecToPbr");
    const bool isPbr = isZesterers || anyHas("specMapToPBR") || anyHas("SPECULAR_MAP_INTERPRETATION");
    const bool isSmoothness = isZesterers || anyHas("#define PBR_MAT_ROUGHNESS_INVERTED 1");
    return std::string("#define MIRRORWIND_PBR_MAPS ") + (isPbr ? "1" : "0") +
           "\n#define MIRRORWIND_MAPS_HOLD_SMOOTHNESS " + (isSmoothness ? "1" : "0") + "\n";
}

} // namespace

MaterialPatch patchForMaterials(const CoreShaders& shaders) {
    const auto glsl = [](std::string_view name) { return std::string(embedded::core_patch::text(name)); };
    const std::string code(embedded::codec::text("src/material_code.glsl"));
    ShaderSources sources = tokenise(shaders);
    ShaderSource& fragment = requireShader(sources, "compatibility/objects.frag");
    ShaderSource& vertex = requireShader(sources, "compatibility/objects.vert");
    if (hasCode(fragment, "mirrorwindMappedMain"))
        refuse(fragment, "is patched already");
    requireCode(fragment, sources,
                {"gl_FragData", "sampler2D diffuseMap", "sampler2D specularMap", "specularMapUV", "sampler2D envMap",
                 "envMapColor", "sampler2D glossMap", "glossMapUV"});
    requireCode(vertex, sources, {});

    MaterialPatch patch{shaders};
    patch.shaders[fragment.name] =
        withNewMain(fragment, code + mapConvention(sources) + glsl("objects_fragment_main.glsl"));
    patch.shaders[vertex.name] = withNewMain(vertex, glsl("objects_vertex_main.glsl"));
    patch.twins["compatibility/objects_unmapped.frag"] = unmappedTwin(fragment, sources) + glsl("named_material.glsl");
    patch.twins["compatibility/objects_unmapped.vert"] = unmappedTwin(vertex, sources) + glsl("named_material.glsl");
    if (const auto grass = sources.find("compatibility/groundcover.frag");
        grass != sources.end() && hasCode(grass->second, "gl_FragData") && hasCode(grass->second, "void main("))
        patch.shaders[grass->second.name] = withNewMain(grass->second, code + glsl("groundcover_main.glsl"));
    return patch;
}

} // namespace installer
