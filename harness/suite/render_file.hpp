#pragma once

#include "harness/suite/inspection.hpp"

namespace harness {

/// Gives what is asked of the shot, and returns the exit status: 1, with a message, if a pass wrote NaN or infinity.
int renderToFile(const Shot& shot, const Inspection& inspection);

/// The same now and whenever a file that the shot reads is saved, until the process is ended. Errors are printed, and
/// leave the last good picture.
[[noreturn]] void watch(const Shot& shot, const Inspection& inspection);

} // namespace harness
