#pragma once

#include <string>
#include <string_view>

// Edits of the value of `chain` in settings.cfg, which leave the player's spelling and spacing alone.
namespace installer {

inline constexpr std::string_view techniqueName = "mirrorwind";

/// With our technique after those that light the scene, so that reflections show their work, and before all others.
std::string addToChain(std::string_view chain);
std::string removeFromChain(std::string_view chain);

} // namespace installer
