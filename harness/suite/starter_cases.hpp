#pragma once

#include "harness/workers/workers.hpp"

#include <filesystem>

namespace harness {

struct StarterCases {
    std::string toml; ///< The data directories and the cases. Those that fail today are there as comments.
    std::size_t count = 0;
};

/// Tries each technique under `pack` indoors, outdoors and under water, and keeps a case for each place where it does
/// something. Paths are relative to `suiteDirectory`. Throws std::runtime_error if there is no technique.
StarterCases findStarterCases(const std::filesystem::path& pack, const std::filesystem::path& suiteDirectory,
                              const WorkerLimits& limits);

} // namespace harness
