#include "harness/chain/program_cache.hpp"

#include <algorithm>

namespace harness {

std::shared_ptr<const ProgramCache::Compiled> ProgramCache::get(const omwfx::Technique& technique,
                                                                const omwfx::Pass& pass, const omwfx::Variant& variant,
                                                                bool broadcasting) {
    constexpr std::size_t mostEntries = 48;
    const omwfx::PassGlsl glsl = generateGlsl(technique, pass, variant);
    // A program remembers the texture unit of each sampler, and those follow from keys outside its GLSL.
    std::string text = technique.source.text + pass.name.value + glsl.vertex.text + glsl.fragment.text;
    const auto found = std::ranges::find_if(
        mEntries, [&](const Entry& entry) { return entry.broadcasting == broadcasting && entry.glsl == text; });
    if (found != mEntries.end()) {
        std::rotate(found, found + 1, mEntries.end());
        return mEntries.back().compiled;
    }

    std::optional<Program> program = broadcasting ? compileBroadcasting(technique, pass, glsl) : std::nullopt;
    const bool broadcasts = program.has_value();
    auto compiled = std::make_shared<const Compiled>(
        Compiled{broadcasts ? std::move(*program) : compilePass(technique, pass, glsl), broadcasts});
    if (mEntries.size() == mostEntries)
        mEntries.erase(mEntries.begin());
    mEntries.push_back({std::move(text), broadcasting, compiled});
    return compiled;
}

} // namespace harness
