#pragma once

#include "installer/game/settings_cfg.hpp"

// What the tool changes in the text of the player's settings.cfg. `inherited` is what holds where that is silent.
namespace installer {

std::string turnOnReflections(std::string_view text, const PostProcessing& inherited);

/// Without any of the pack's techniques, and without the chain's line if it then says nothing.
std::string withoutChainEntries(std::string_view text, const PostProcessing& inherited);

/// Takes back what turnOnReflections did to `original`, in a text that may have been edited since.
std::string turnOffReflections(std::string_view text, std::string_view original, const PostProcessing& inherited);

/// Under this pattern the engine finds only the markers of `play`.
inline constexpr std::string_view privateMapPattern = "_mirrorwind";

/// Where the engine does not look for specular maps, makes it look under the private pattern, so that the player's
/// maps stay out of the picture, also those that come later. Comments say who did it, and keep the values replaced.
std::string turnOnMarkers(std::string_view text, const SpecularMaps& inherited);

/// Whether the text itself shows that turnOnMarkers has changed it.
bool showsMarkerEdit(std::string_view text);

/// Takes that back, if the text shows it or it `isOnRecord`. Otherwise the setting is the player's and stays.
std::string turnOffMarkers(std::string_view text, std::string_view original, bool isOnRecord);

} // namespace installer
