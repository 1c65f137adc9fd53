#pragma once

#include "installer/game/settings_cfg.hpp"

// What the tool changes in the text of the player's settings.cfg. `inherited` is what holds where that is silent.
namespace installer {

std::string turnOnReflections(std::string_view text, const PostProcessing& inherited);

/// Without any of the pack's techniques.
std::string withoutChainEntries(std::string_view text);

/// Takes back what turnOnReflections did to `original`, in a text that may have been edited since.
std::string turnOffReflections(std::string_view text, std::string_view original, const PostProcessing& inherited);

} // namespace installer
