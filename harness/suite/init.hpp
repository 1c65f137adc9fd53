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

/// Finds the techniques under `pack`, tries each, and writes a suite under the working directory and a GitHub
/// workflow for it. It writes whichever is missing, and overwrites nothing. Returns the exit status.
int initSuite(const std::filesystem::path& pack, const HarnessSource& source, const WorkerLimits& limits);

} // namespace harness
