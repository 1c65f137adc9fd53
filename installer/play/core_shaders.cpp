#include "installer/play/core_shaders.hpp"

#include "installer/play/normal_writes.hpp"
#include "installer/play/water_shader.hpp"
#include "installer/system/text.hpp"
#include "omwfx/text.hpp"

#include <embedded/codec.hpp>
#include <embedded/core_patch.hpp>

#include <algorithm>
#include <set>

namespace installer {
namespace {

/// Defines a macro beside each write, under the same #if, so that variants that write no normal pack none.
bool markWrites(const std::vector<ShaderSource*>& unit) {
    std::vector<const omwfx::GlslTokens*> tokens;
    tokens.reserve(unit.size());
    for (const ShaderSource* source : unit)
        tokens.push_back(&source->tokens);
    bool writes = false;
    for (ShaderSource* source : unit) {
        try {
            for (const NormalWrite& write : findNormalWrites(source->tokens, tokens)) {
                source->insertions[write.offset] = "\n#define MIRRORWIND_NORMAL_OUTPUT " + write.output + "\n";
                writes = true;
            }
        } catch (const std::runtime_error& reason) {
            refuse(*source, reason.what());
        }
    }
    return writes;
}

void wrapMain(const std::vector<ShaderSource*>& unit) {
    ShaderSource& root = *unit.front();
    const auto hasMain = [](const ShaderSource* source) {
        for (std::size_t index = 0; index < source->tokens.size(); ++index)
            if (source->tokens.match(index, {"void", "main", "("}))
                return true;
        return false;
    };
    for (const ShaderSource* source : unit)
        if (source != &root && (source->name.ends_with(".frag") || contains(source->text, "#version")))
            refuse(root, "includes another whole shader, " + source->name);
    if (std::ranges::none_of(unit, hasMain))
        refuse(root, "writes normals but has no main function");

    // Nothing may come before #version.
    std::size_t first = 0;
    while (root.tokens.match(0, {"#", "version"}) && root.tokens[first].directive == 1)
        ++first;
    root.insertions[root.tokens[first].offset].insert(0, "\n#define main mirrorwindOriginalMain\n");
    std::string& ending = root.insertions[root.text.size()];
    ending = "\n\n" + std::string(embedded::codec::text("src/normal_codec.glsl"));
    const std::vector<omwfx::TextEdit> water = rememberReflection(root.tokens);
    for (const omwfx::TextEdit& edit : water)
        root.insertions[edit.offset] += edit.text;
    if (!water.empty())
        ending += embedded::codec::text("src/water_message.glsl");
    ending += embedded::core_patch::text("packing_main.glsl");
}

} // namespace

CoreShaders patchCoreShaders(const CoreShaders& shaders) {
    ShaderSources sources = tokenise(shaders);
    bool found = false;
    std::set<ShaderSource*> linked;
    for (auto& [key, root] : sources) {
        if (contains(root.text, "mirrorwindEncodeNormal"))
            refuse(root, "is patched already");
        // The engine's unused core/gui.frag is a vertex shader, whose outputs are of another kind.
        if (!key.ends_with(".frag") || (key.starts_with("core/") && contains(root.text, "gl_Position")))
            continue;
        const std::vector<ShaderSource*> unit = compilationUnit(root, sources);
        for (const ShaderSource* source : unit)
            for (const NamedFile& other : namedFiles(*source, "@link", sources))
                linked.insert(other.file);
        if (markWrites(unit)) {
            wrapMain(unit);
            found = true;
        }
    }
    for (ShaderSource* other : linked)
        if (markWrites(compilationUnit(*other, sources)))
            refuse(*other, "writes normals, and is compiled apart from the main function that would pack them");
    if (!found)
        throw std::runtime_error("no core shader writes normals in a way that this version of Mirrorwind knows");

    CoreShaders patched;
    for (const auto& [key, source] : sources) {
        std::vector<omwfx::TextEdit> edits;
        for (const auto& [offset, text] : source.insertions)
            edits.push_back({offset, 0, text});
        patched[source.name] = omwfx::applyEdits(source.text, edits);
    }
    return patched;
}

} // namespace installer
