#pragma once

#include "harness/suite/init.hpp"

namespace harness {

/// Writes a GitHub workflow that checks the techniques under `pack` and runs `suite`, at the top of the git repository
/// that holds the working directory. Returns false, and writes nothing, if there is one already.
bool writeWorkflow(const std::filesystem::path& pack, const std::filesystem::path& suite, const HarnessSource& source);

} // namespace harness
