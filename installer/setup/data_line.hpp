#pragma once

#include "installer/game/game.hpp"

// The one line that the tool adds to the text of the player's openmw.cfg.
namespace installer {

/// With a line for the pack after the last data directory, unless it has one that works.
std::string addDataLine(std::string_view text, const Game& game);
/// Without any line that names a pack of the tool's, however a launcher or a mod manager has spelled it since.
std::string removeDataLines(std::string_view text);

} // namespace installer
