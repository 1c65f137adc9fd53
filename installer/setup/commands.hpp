#pragma once

#include "installer/game/game.hpp"
#include "installer/system/console.hpp"

// Each throws if it cannot do its work, and leaves the configuration as it was or as it should be.
namespace installer {

/// `program` is the tool itself, of which the menu entry needs a copy that outlives the download.
void install(const Game& game, const Path& program, bool dryRun, const Console& console);
void uninstall(const Game& found, bool dryRun, const Console& console);
/// False if something is wrong.
bool status(const Game& game, const Console& console);
/// Each of `names`, or else each of the game's textures, with its material. False if something is wrong.
bool listMaterials(const Game& game, const Words& names, const Console& out, const Console& errors);

} // namespace installer
