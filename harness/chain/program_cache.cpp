#include "harness/chain/program_cache.hpp"

#include "omwfx/glsl_pruning.hpp"

namespace harness {
namespace {

using CompiledPointer = std::shared_ptr<const ProgramCache::Compiled>;

/// Null if it fails.
CompiledPointer tryToCompile(const omwfx::PassGlsl& glsl) try {
    return std::make_shared<const ProgramCache::Compiled>(
        ProgramCache::Compiled{{glsl.vertex.text, glsl.fragment.text}});
} catch (const GlslError&) {
    return nullptr;
}

/// A program remembers the values that a chain gave it. Passes may share one only if they set the same uniforms.
std::string uniformsSetBy(const omwfx::Technique& technique, const omwfx::Pass& pass) {
    std::string names;
    for (const omwfx::Text& input : pass.inputs)
        names += input.value + ' ';
    for (const omwfx::Sampler& sampler : technique.samplers)
        names += sampler.name.value + ' ';
    for (const omwfx::Uniform& uniform : technique.uniforms)
        names += uniform.name.value + ' ';
    return names;
}

std::size_t hashOf(std::string_view text) {
    return std::hash<std::string_view>()(text);
}

} // namespace

omwfx::PassGlsl ProgramCache::shortestGlsl(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                           const omwfx::Variant& variant) {
    if (!technique.shared || technique.passes.size() == 1)
        return generateGlsl(technique, pass, variant);
    const std::string text = generateLibrary(technique, variant);
    const auto library = mLibraries.findOr(hashOf(text), [&] {
        omwfx::Pass empty;
        empty.fragment.emplace().value = "void main() {}";
        const bool compiles = tryToCompile(generateGlsl(technique, empty, variant)) != nullptr;
        return compiles ? std::make_shared<const omwfx::GlslLibrary>(text) : nullptr;
    });
    return library ? generatePrunedGlsl(technique, pass, variant, *library) : generateGlsl(technique, pass, variant);
}

CompiledPointer ProgramCache::get(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                  const omwfx::Variant& variant, bool broadcasting) {
    const auto keyOf = [&](const std::string& kind, const omwfx::PassGlsl& glsl) {
        return hashOf(kind + (broadcasting ? " broadcasting " : " ") + uniformsSetBy(technique, pass) +
                      glsl.vertex.text + glsl.fragment.text);
    };
    const omwfx::PassGlsl whole = generateGlsl(technique, pass, variant);
    return mPrograms.findOr(keyOf("whole", whole), [&] {
        const omwfx::PassGlsl shortest = shortestGlsl(technique, pass, variant);
        const CompiledPointer compiled = mPrograms.findOr(keyOf("shortest", shortest), [&] {
            std::optional<Program> program =
                broadcasting ? compileBroadcasting(technique, pass, shortest) : std::nullopt;
            return program ? std::make_shared<const Compiled>(Compiled{std::move(*program), true})
                           : tryToCompile(shortest);
        });
        return compiled ? compiled : std::make_shared<const Compiled>(Compiled{compilePass(technique, pass, whole)});
    });
}

} // namespace harness
