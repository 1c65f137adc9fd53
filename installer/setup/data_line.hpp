#pragma once

#include "installer/game/game.hpp"

// The one line that the tool adds to the text of the player's openmw.cfg.
namespace installer {

/// With a line for the pack after the last data directory, unless it has one that works.
std::string addDataLine(std::string_view text, const Game& game);
/// Without the lines for this configuration's pack, however a launcher or a mod manager has spelled them since, and
/// for the place that it was moved or copied from. A line for any other is the player's.
std::string removeDataLines(std::string_view text, const Game& game);

} // namespace installer
