#pragma once

#include "installer/game/game.hpp"

#include <variant>

namespace installer {

enum class Action { Install, Uninstall, Status, Play, Materials };

struct Arguments {
    Action action = Action::Status;
    Request request;
    Words textures;
    bool dryRun = false;
};

/// What to do, or the exit status once help, the version or a mistake has been printed.
std::variant<Arguments, int> parseArguments(const Words& words);

} // namespace installer
