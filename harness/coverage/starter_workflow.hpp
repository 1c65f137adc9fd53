#pragma once

#include "harness/coverage/init.hpp"

namespace harness {

/// Writes a GitHub workflow that checks the techniques under `pack` and runs `suite`, at the top of the git repository
/// that holds the working directory. Keeps one that is there.
void writeWorkflow(const std::filesystem::path& pack, const std::filesystem::path& suite, const HarnessSource& source);

} // namespace harness
