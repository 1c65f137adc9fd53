#pragma once

#include "installer/game/game.hpp"

// The entry in the system's menu that runs `play`.
namespace installer {

/// The place of this configuration's entry when no record names it: where one is left from an installation whose
/// folder was deleted, or else the first that is free. Any other entry is another configuration's, or the player's.
Path findShortcut(const Game& game);
void writeShortcut(const Game& game, const Path& place);

} // namespace installer
