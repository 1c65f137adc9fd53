#pragma once

#include "installer/system/console.hpp"

namespace installer {

/// Shows the state of things, and asks whether to install or to uninstall.
void offerToInstall(const Console& console);

/// Keeps a window open that would close with the program.
void waitForEnter(const Console& console);

} // namespace installer
