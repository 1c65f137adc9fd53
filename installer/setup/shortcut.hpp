#pragma once

#include "installer/game/game.hpp"

// The entry in the system's menu that runs `play`.
namespace installer {

/// The entry that starts this configuration's copy of the tool, or did before the configuration was moved. Empty if
/// there is none. Any other entry is another configuration's or the player's, whatever the record says.
Path ownShortcut(const Game& game, const Record& record);
/// That one, or else the recorded place or the first, if it is free.
Path placeForShortcut(const Game& game, const Record& record);
void writeShortcut(const Game& game, const Path& place);

} // namespace installer
