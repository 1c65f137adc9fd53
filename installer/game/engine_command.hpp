#pragma once

#include "installer/game/configuration.hpp"

// A command that ends up starting the engine, perhaps through Steam, Flatpak or a script.
namespace installer {

/// The engine's own options in `command`.
Layer readCommandOptions(const Words& command, const Engine& engine);

/// Without `--KEY VALUE` and `--KEY=VALUE`.
Words withoutOption(const Words& command, std::string_view key);

/// With the engine in the place of its launcher, which would drop all options.
Words withoutLauncher(Words command);

/// Whether `command` runs `mirrorwind play` itself, as the menu entry does.
bool runsPlay(const Words& command);

/// The engine that `command` starts, if it names one.
std::optional<Engine> engineNamedIn(const Words& command);

} // namespace installer
