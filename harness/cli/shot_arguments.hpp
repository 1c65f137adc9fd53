#pragma once

#include "harness/suite/shot_options.hpp"

#include <set>

#include <initializer_list>
#include <string_view>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace harness {

/// The options of suite/shot_options.hpp that a command has, each with what the command line gives for it.
using ShotArguments = std::vector<std::pair<const ShotOption*, const CLI::Option*>>;

/// Gives a command those that are named, or else all.
ShotArguments addShotOptions(CLI::App& command, std::initializer_list<std::string_view> names = {});

/// Sets in `shot` what the parsed command line gave, and leaves the rest.
void applyShotOptions(const ShotArguments& arguments, Shot& shot);
/// The options that are on the command line.
std::set<std::string> givenNames(const ShotArguments& arguments);

} // namespace harness
