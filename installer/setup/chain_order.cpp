#include "installer/setup/chain_order.hpp"

#include "installer/game/settings_cfg.hpp"
#include "omwfx/text.hpp"

#include <algorithm>

namespace installer {
namespace {

bool mentions(std::string_view name, std::initializer_list<std::string_view> parts) {
    const std::string lower = omwfx::lowerCase(name);
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(lower, part); });
}

bool lightsTheScene(std::string_view name) {
    return equalIgnoringCase(name, "ao") || mentions(name, {"ssao", "hbao", "gtao", "mxao", "occlusion", "ssil", "ssgi",
                                                            "deferred", "shadow", "clouds"});
}

/// What a lens or a screen does to the picture, which a mirror must not show a second time.
bool finishesThePicture(std::string_view name) {
    return mentions(name,
                    {"bloom", "tone", "hdr",  "adjust", "expos", "glow",       "glare", "flare",    "colo",  "grad",
                     "lut",   "dof",  "blur", "fxaa",   "smaa",  "followeraa", "sharp", "vignette", "grain", "crt"});
}

} // namespace

std::string addToChain(std::string_view chain) {
    const std::vector<std::string_view> names = splitChain(chain);
    std::string result(chain);
    const std::string separator = contains(chain, ", ") ? ", " : ",";
    std::size_t afterLighting = 0;
    for (const std::string_view name : names) {
        if (finishesThePicture(name))
            break;
        if (lightsTheScene(name))
            afterLighting = name.data() + name.size() - chain.data();
    }
    if (afterLighting != 0)
        return result.insert(afterLighting, separator + std::string(techniqueName));
    return std::string(techniqueName) + (chain.empty() ? "" : separator) + result;
}

std::string removeFromChain(std::string_view chain) {
    const std::vector<std::string_view> names = splitChain(chain);
    const auto ours =
        std::ranges::find_if(names, [](std::string_view name) { return equalIgnoringCase(name, techniqueName); });
    if (ours == names.end())
        return std::string(chain);
    // One separator goes with it.
    const char* begin = ours->data();
    const char* end = begin + ours->size();
    if (ours != names.begin())
        begin = ours[-1].data() + ours[-1].size();
    else if (names.size() > 1)
        end = ours[1].data();
    return replacePart(chain, {begin, end}, "");
}

} // namespace installer
