#pragma once
#ifdef _WIN32
#include "installer/system/text.hpp"

#include <windows.h>

namespace installer {

/// Throws the last error of the Windows API.
[[noreturn]] void fail(const std::string& action);

/// The line that CommandLineToArgvW splits into `words`.
std::wstring commandLine(const Words& words);

} // namespace installer
#endif
