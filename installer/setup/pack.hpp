#pragma once

#include "installer/system/owned_files.hpp"

namespace installer {

/// The built-in pack, by its paths from the tool's directory.
WantedFiles packFiles();

} // namespace installer
