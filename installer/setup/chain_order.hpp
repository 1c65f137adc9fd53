#pragma once

#include <string>
#include <string_view>

// Edits of the value of `chain` in settings.cfg, which leave the player's spelling and spacing alone.
namespace installer {

inline constexpr std::string_view techniqueName = "mirrorwind";

/// Whether a technique's name has one of `parts`, which are in lower case.
bool mentions(std::string_view name, std::initializer_list<std::string_view> parts);

/// With our technique after those that light the scene, so that reflections show their work, and before all others.
std::string addToChain(std::string_view chain);
/// Without the pack's techniques, but for those that the chain `kept` has.
std::string removeFromChain(std::string_view chain, std::string_view kept);
bool isOurTechnique(std::string_view name);

} // namespace installer
