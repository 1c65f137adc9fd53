#pragma once

#include "installer/system/text.hpp"

// What the engine's last run left in the openmw.log of a player's directory.
namespace installer {

/// The directory of the first openmw.cfg that it read. Empty if the log does not say.
Path loggedBaseConfig(const Path& configDirectory);

/// One line for each technique or shader that did not load, compile or link.
Words loggedShaderErrors(const Path& configDirectory);

} // namespace installer
