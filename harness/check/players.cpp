#include "harness/check/players.hpp"

#include "harness/chain/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace harness {
namespace {

using omwfx::Variant;

struct Axis {
    bool Variant::*member;
    std::string_view macro; ///< Empty where the difference reaches the GLSL in other ways.
    std::string_view whenTrue;
    std::string_view whenFalse;
};

constexpr auto axes = std::to_array<Axis>({
    {&Variant::uniformBlock, "", "with GLSL 330 (most PCs)", "with GLSL 120 (macOS)"},
    {&Variant::reverseZ, "OMW_REVERSE_Z", "with reverse Z", "without reverse Z (macOS, older drivers)"},
    {&Variant::normals, "OMW_NORMALS", "with normals", "without normals (Android)"},
    {&Variant::liveSettings, "", "while the F2 menu is open (settings are uniforms)",
     "while the F2 menu is closed (settings are constants)"},
    {&Variant::radialFog, "OMW_RADIAL_FOG", "with radial fog", "without radial fog"},
    {&Variant::exponentialFog, "OMW_EXPONENTIAL_FOG", "with exponential fog", "without exponential fog"},
});

/// The variants that have one of `engines`, and agree with `example` on the `fixed` axes.
struct Group {
    Variant example;
    std::set<omwfx::Engine> engines;
    std::vector<const Axis*> fixed;

    [[nodiscard]] bool contains(const Variant& variant) const {
        return engines.contains(variant.engine) && std::all_of(fixed.begin(), fixed.end(), [&](const Axis* axis) {
                   return variant.*axis->member == example.*axis->member;
               });
    }
};

/// Grows a group around `example` for as long as every variant in it is hit.
Group widestGroup(const Variant& example, std::span<const Variant> variants, const std::set<std::size_t>& hit,
                  const std::set<omwfx::Engine>& engines) {
    Group group{example, {example.engine}};
    for (const Axis& axis : axes)
        group.fixed.push_back(&axis);
    const auto widen = [&](const auto& change) {
        Group wider = group;
        change(wider);
        for (std::size_t i = 0; i < variants.size(); ++i)
            if (wider.contains(variants[i]) && !hit.contains(i))
                return;
        group = wider;
    };
    for (const Axis& axis : axes)
        widen([&](Group& wider) { std::erase(wider.fixed, &axis); });
    for (const omwfx::Engine engine : engines)
        widen([&](Group& wider) { wider.engines.insert(engine); });
    return group;
}

std::string describe(const Group& group, bool everyEngine) {
    std::vector<std::string> conditions;
    if (!everyEngine) {
        std::vector<std::string> names(group.engines.size());
        std::transform(group.engines.begin(), group.engines.end(), names.begin(), nameOf<omwfx::Engine>);
        conditions.push_back(fmt::format("of OpenMW {}", fmt::join(names, " or ")));
    }
    for (const Axis* axis : group.fixed)
        conditions.emplace_back(group.example.*axis->member ? axis->whenTrue : axis->whenFalse);
    return conditions.empty() ? "every player" : fmt::format("players {}", fmt::join(conditions, ", "));
}

} // namespace

std::vector<Variant> everyVariant(std::span<const omwfx::Engine> engines) {
    std::vector<Variant> variants;
    for (const omwfx::Engine engine : engines)
        for (unsigned changes = 0; changes < 1U << axes.size(); ++changes) {
            Variant& variant = variants.emplace_back(Variant{.engine = engine});
            for (std::size_t axis = 0; axis < axes.size(); ++axis)
                variant.*axes[axis].member ^= (changes >> axis & 1) != 0;
        }
    return variants;
}

std::vector<std::size_t> representatives(const omwfx::Technique& technique, const omwfx::Pass& pass, const Reach& reach,
                                         std::span<const Variant> variants) {
    const auto names = [&](std::string_view word) { return reach.reaches(word, pass); };
    const bool namesSetting = std::any_of(technique.uniforms.begin(), technique.uniforms.end(),
                                          [&](const auto& each) { return each.isStatic && names(each.name.value); });

    Group alike;
    for (const Axis& axis : axes) {
        if (axis.member == &Variant::normals && !technique.passNormals)
            continue;
        if (axis.member == &Variant::liveSettings ? namesSetting : axis.macro.empty() || names(axis.macro))
            alike.fixed.push_back(&axis);
    }
    const bool seesEngine = names("OMW_API_VERSION") || names("sunVec");

    std::vector<std::size_t> first;
    for (const Variant& variant : variants) {
        alike.example = variant;
        alike.engines = {seesEngine ? variant.engine : variants.front().engine};
        // Nothing in the GLSL tells 0.52 from 0.51.
        if (seesEngine && variant.engine == omwfx::Engine::V052)
            alike.engines.insert(omwfx::Engine::V051);
        first.push_back(
            std::find_if(variants.begin(), variants.end(), [&](const Variant& each) { return alike.contains(each); }) -
            variants.begin());
    }
    return first;
}

std::string describePlayers(std::span<const Variant> variants, const std::set<std::size_t>& hit) {
    std::set<omwfx::Engine> engines;
    for (const Variant& variant : variants)
        engines.insert(variant.engine);

    std::vector<Group> groups;
    std::vector<std::string> phrases;
    for (const std::size_t index : hit) {
        if (std::any_of(groups.begin(), groups.end(),
                        [&](const Group& each) { return each.contains(variants[index]); }))
            continue;
        groups.push_back(widestGroup(variants[index], variants, hit, engines));
        phrases.push_back(describe(groups.back(), groups.back().engines == engines));
    }
    return fmt::to_string(fmt::join(phrases, "; and "));
}

} // namespace harness
