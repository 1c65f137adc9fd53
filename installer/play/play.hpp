#pragma once

#include "installer/game/game.hpp"
#include "installer/system/console.hpp"

#include <memory>

namespace installer {

struct Launch {
    Words command;
    Path directory;             ///< Empty for the current one.
    std::shared_ptr<void> hold; ///< On the private files, until the command has inherited it.
};

/// Refreshes the private files and returns what starts the game on them. Whatever stands in the way of that is told
/// on `console`, and the game then starts as it would without this tool. Throws if there is no game to start.
Launch preparePlay(const Request& request, const Console& console);

} // namespace installer
