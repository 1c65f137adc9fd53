#include "omwfx/technique.hpp"

#include "omwfx/text.hpp"

#include <algorithm>

namespace omwfx {

std::array<int, 2> RenderTarget::size(int screenWidth, int screenHeight) const {
    // In single precision and rounded down, as the engine does it.
    const auto scaled = [](int side, float ratio) {
        return static_cast<int>(std::min(std::max(0.0F, static_cast<float>(side) * ratio), 1e9F));
    };
    // The engine ignores a height_ratio of 0, but not a width_ratio of 0.
    return {widthRatio ? scaled(screenWidth, *widthRatio) : std::max(0, width.value_or(screenWidth)),
            heightRatio > 0.0F ? scaled(screenHeight, *heightRatio) : std::max(0, height.value_or(screenHeight))};
}

std::vector<const RenderTarget*> Technique::usedTargets() const {
    std::vector<const RenderTarget*> used;
    for (const Text& passName : passOrder) {
        const Pass& pass = passes.at(passName.value);
        for (const Text* name : {&pass.target, &pass.inputs[0], &pass.inputs[1], &pass.inputs[2]}) {
            const auto found = targets.find(name->value);
            if (found != targets.end() && std::find(used.begin(), used.end(), &found->second) == used.end())
                used.push_back(&found->second);
        }
    }
    return used;
}

std::vector<const Text*> Technique::glslOf(const Pass& pass) const {
    std::vector<const Text*> blocks;
    for (const std::optional<Text>* block : {&shared, &pass.vertex, &pass.fragment})
        if (*block)
            blocks.push_back(&**block);
    return blocks;
}

std::optional<std::size_t> Technique::findWord(const Pass& pass, std::string_view word) const {
    for (const Text* block : glslOf(pass))
        if (const std::size_t at = omwfx::findWord(block->value, word); at != std::string::npos)
            return block->offset + at;
    return std::nullopt;
}

} // namespace omwfx
