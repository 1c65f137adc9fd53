#include "installer/setup/chain_order.hpp"

#include "installer/game/settings_cfg.hpp"
#include "omwfx/text.hpp"

#include <embedded/pack.hpp>

#include <algorithm>

namespace installer {
namespace {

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

bool mentions(std::string_view name, std::initializer_list<std::string_view> parts) {
    const std::string lower = omwfx::lowerCase(name);
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(lower, part); });
}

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

std::string removeFromChain(std::string_view chain, std::string_view kept) {
    const std::vector<std::string_view> names = splitChain(chain);
    std::string result(chain);
    // From the end, so that earlier names keep their places.
    bool isFollowed = false;
    for (std::size_t index = names.size(); index-- > 0;) {
        if (!isOurTechnique(names[index]) || chainHas(kept, names[index])) {
            isFollowed = true;
            continue;
        }
        // One separator goes with it.
        const std::size_t begin = (index > 0 ? names[index - 1].end() : names[0].begin()) - chain.begin();
        std::size_t end = names[index].end() - chain.begin();
        if (index == 0 && isFollowed)
            end = result.find_first_not_of(", \t", end);
        result.erase(begin, end - begin);
    }
    return result;
}

bool isOurTechnique(std::string_view name) {
    return std::ranges::any_of(embedded::pack::files,
                               [path = "shaders/" + std::string(name) + ".omwfx"](const auto& file) {
                                   return equalIgnoringCase(file.path, path);
                               });
}

} // namespace installer
