#include "harness/chain/program_cache.hpp"

#include <algorithm>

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

} // namespace

template <typename Compile>
CompiledPointer ProgramCache::findOr(const std::string& text, const Compile& compile) {
    constexpr std::size_t mostEntries = 256;
    const std::size_t key = std::hash<std::string>()(text);
    if (const auto found = std::ranges::find(mEntries, key, &Entry::key); found != mEntries.end()) {
        std::rotate(found, found + 1, mEntries.end());
        return mEntries.back().compiled;
    }
    CompiledPointer compiled = compile();
    if (mEntries.size() == mostEntries)
        mEntries.erase(mEntries.begin());
    mEntries.push_back({key, compiled});
    return compiled;
}

omwfx::PassGlsl ProgramCache::shortestGlsl(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                           const omwfx::Variant& variant) {
    if (technique.shared && technique.passes.size() > 1) {
        const omwfx::PassGlsl trial = generateGlsl(technique, {.fragment = {{"void main() {}"}}}, variant);
        if (findOr(trial.fragment.text, [&] { return tryToCompile(trial); }))
            return generatePrunedGlsl(technique, pass, variant);
    }
    return generateGlsl(technique, pass, variant);
}

CompiledPointer ProgramCache::get(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                  const omwfx::Variant& variant, bool broadcasting) {
    const auto keyOf = [&](const omwfx::PassGlsl& glsl) {
        return (broadcasting ? "broadcasting " : "") + uniformsSetBy(technique, pass) + glsl.vertex.text +
               glsl.fragment.text;
    };
    const omwfx::PassGlsl whole = generateGlsl(technique, pass, variant);
    return findOr("whole " + keyOf(whole), [&] {
        const omwfx::PassGlsl shortest = shortestGlsl(technique, pass, variant);
        const CompiledPointer compiled = findOr(keyOf(shortest), [&] {
            std::optional<Program> program =
                broadcasting ? compileBroadcasting(technique, pass, shortest) : std::nullopt;
            return program ? std::make_shared<const Compiled>(Compiled{std::move(*program), true})
                           : tryToCompile(shortest);
        });
        return compiled ? compiled : std::make_shared<const Compiled>(Compiled{compilePass(technique, pass, whole)});
    });
}

} // namespace harness
