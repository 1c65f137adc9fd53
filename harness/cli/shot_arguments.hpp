#pragma once

#include "harness/render/shot.hpp"

#include <initializer_list>
#include <string_view>

namespace CLI {
class App;
}

namespace harness {

/// Gives a command the options of suite/shot_options.hpp: those that are named, or else all.
void addShotOptions(CLI::App& command, std::initializer_list<std::string_view> names = {});

/// Sets in `shot` what the parsed command line gave for them, and leaves the rest.
void applyShotOptions(const CLI::App& command, Shot& shot);

} // namespace harness
