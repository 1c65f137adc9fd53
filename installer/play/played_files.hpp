#pragma once

#include "installer/game/game.hpp"

#include <memory>

namespace installer {

/// The private files that one game runs on. No other run of the tool touches them while `hold` or the game lives.
struct PlayedFiles {
    Path root;
    std::shared_ptr<void> hold;
};

/// Brings a set that no game uses up to date, or shares one that is right already. If it throws, it has taken back
/// what it wrote.
PlayedFiles providePlayedFiles(const Game& game, const WantedFiles& wanted);

void removePlayedFiles(const OwnedFiles& set);

} // namespace installer
