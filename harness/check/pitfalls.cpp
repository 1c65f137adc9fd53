#include "harness/check/pitfalls.hpp"

#include "harness/gl/surface.hpp"
#include "omwfx/limits.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace harness {
namespace {

using omwfx::Technique;
using Diagnostics = std::vector<omwfx::Diagnostic>;

/// Something that a pass can read only if the technique block asks for it.
struct Requirement {
    bool Technique::*key;
    std::vector<std::string_view> readers;
    std::string_view message;
};

void checkRequirements(const Technique& technique, Diagnostics& found) {
    const Requirement requirements[]{
        {&Technique::passNormals,
         {"omw_GetNormals", "omw_GetNormalsWorldSpace", "omw_SamplerNormals"},
         "normals are read without pass_normals = true, so this gives the scene's colour unless an earlier technique "
         "asks for them"},
        {&Technique::passLights,
         {"omw_GetPointLightCount", "omw_PointLightsCount"},
         "point lights are read without pass_lights = true, so there are none unless another technique asks for them"},
        {&Technique::hdr, {"omw_GetEyeAdaptation"}, "eye adaptation is read without hdr = true, so it is always 1"},
    };
    for (const Requirement& requirement : requirements) {
        std::size_t first = std::string::npos;
        for (const omwfx::Text& name : technique.passOrder)
            for (const std::string_view reader : requirement.readers)
                first = std::min(first, technique.findWord(technique.passes.at(name.value), reader).value_or(first));
        if (first != std::string::npos && !(technique.*requirement.key))
            found.push_back(technique.source.diagnose(first, requirement.message));
    }
}

void checkInputs(const Technique& technique, const omwfx::Pass& pass, Diagnostics& found) {
    for (const omwfx::Text& input : pass.inputs) {
        if (input.value.empty() || !technique.findWord(pass, input.value))
            continue;
        if (!technique.targets.contains(input.value))
            found.push_back(technique.source.diagnose(
                input.offset, fmt::format("there is no render_target named '{}', so it reads as black{}", input.value,
                                          omwfx::didYouMeanKey(input.value, technique.targets))));
        else if (input.value == pass.target.value)
            found.push_back(technique.source.diagnose(
                input.offset, fmt::format("target '{}' is read while it is written, which is a race on a GPU; copy it "
                                          "to a second target in another pass, and read that",
                                          input.value)));
    }
}

void checkTargets(const Technique& technique, Diagnostics& found) {
    for (const omwfx::RenderTarget* target : technique.usedTargets()) {
        if (isDepthFormat(target->keys.internalFormat.value_or(GL_RGB)))
            found.push_back(technique.source.diagnose(
                target->name.offset, "no pass can draw into a depth format, so this target stays empty; use r32f"));
        const auto [width, height] = target->size(1920, 1080);
        if (std::min(width, height) == 0 || std::max(width, height) > omwfx::limits::side)
            found.push_back(technique.source.diagnose(
                target->name.offset,
                fmt::format(
                    "on a 1920x1080 screen this target is {}x{}, which a driver cannot make, so it reads as black",
                    width, height)));
    }
    const omwfx::Text& last = technique.passOrder.back();
    if (!technique.passes.at(last.value).target.value.empty())
        found.push_back(technique.source.diagnose(
            last.offset, "the last pass draws into a render target, so the next technique in a chain never gets this "
                         "one's picture; end with a pass that has no target"));
}

void checkConstants(const Technique& technique, Diagnostics& found) {
    const auto changesByOnePercent = [](double number) {
        return std::abs(std::round(number * 1e6) / 1e6 - number) > 0.01 * std::abs(number);
    };
    for (const omwfx::Uniform& uniform : technique.uniforms)
        if (uniform.isStatic && std::any_of(uniform.value.begin(), uniform.value.end(), changesByOnePercent))
            found.push_back(technique.source.diagnose(
                uniform.name.offset,
                fmt::format("settings are compiled in with six decimals, so this default is {:f} unless the F2 menu is "
                            "open; scale it, or add static = false",
                            fmt::join(uniform.value, ", "))));
}

} // namespace

Diagnostics findPitfalls(const Technique& technique) {
    Diagnostics found;
    checkRequirements(technique, found);
    for (const omwfx::Text& name : technique.passOrder)
        checkInputs(technique, technique.passes.at(name.value), found);
    checkTargets(technique, found);
    checkConstants(technique, found);
    return found;
}

Diagnostics findMisreadNumbers(const Technique& technique, const Technique& other) {
    Diagnostics found;
    const auto report = [&](const omwfx::Text& name) {
        found.push_back(technique.source.diagnose(
            name.offset,
            "a number in this block is read as an integer, because it has no point; write 1e-3 as 1.0e-3"));
    };
    const auto numbers = [](const omwfx::Uniform& each) { return std::tie(each.value, each.min, each.max, each.step); };
    for (std::size_t i = 0; i < technique.uniforms.size(); ++i)
        if (numbers(technique.uniforms[i]) != numbers(other.uniforms.at(i)))
            report(technique.uniforms[i].name);
    const auto sizes = [](const auto& each) { return std::tie(each.widthRatio, each.heightRatio, each.clearColour); };
    for (const auto& [name, target] : technique.targets)
        if (!other.targets.contains(name) || sizes(target) != sizes(other.targets.at(name)))
            report(target.name);
    return found;
}

} // namespace harness
