#pragma once

#include "installer/game/settings_cfg.hpp"

// What the tool changes in the text of the player's settings.cfg. `inherited` is what holds where that is silent.
namespace installer {

std::string turnOnReflections(std::string_view text, const PostProcessing& inherited);

/// Without any of the pack's techniques.
std::string withoutChainEntries(std::string_view text);

/// Takes back what turnOnReflections did to `original`, in a text that may have been edited since.
std::string turnOffReflections(std::string_view text, std::string_view original, const PostProcessing& inherited);

/// Under this pattern the engine finds only the markers of `play`.
inline constexpr std::string_view privateMapPattern = "_mirrorwind";

/// Makes the engine look for specular maps, under a comment that says who did. With `hidesOwnMaps` it also sets
/// the private pattern, so that maps which the player has left turned off stay out of the picture.
std::string turnOnMarkers(std::string_view text, const SpecularMaps& inherited, bool hidesOwnMaps);

/// Takes that back. Without the comment or the pattern, the setting is the player's and stays.
std::string turnOffMarkers(std::string_view text, std::string_view original);

} // namespace installer
