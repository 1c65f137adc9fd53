#pragma once

#include "harness/workers/workers.hpp"

#include <filesystem>

namespace harness {

/// Where CI gets the harness from.
struct HarnessSource {
    std::string repository;
    std::string revision;
};

/// The git repository and the commit that this program was built from. Empty if it was not built from a clone.
HarnessSource ownSource();

/// Searches each technique under `pack` for up to `seconds`, and writes a suite under the working directory and a
/// GitHub workflow for it. A suite that is there only gains cases, for what it lacks. Returns the exit status.
int initSuite(const std::filesystem::path& pack, const HarnessSource& source, double seconds,
              const WorkerLimits& limits);

} // namespace harness
