#pragma once

#include "harness/check/file_check.hpp"

#include <functional>

namespace harness {

struct CheckOptions {
    std::vector<std::filesystem::path> inputs; ///< Files, and directories to search for them.
    /// In rising priority, below the one that each file lies in.
    std::vector<std::filesystem::path> dataDirectories;
    std::optional<omwfx::Engine> engine; ///< The only version to check. Without it: 0.51 first, then the rest.
    bool strict = false;                 ///< Every finding is an error.
    double timeout = 60;                 ///< Seconds for one pass in one variant.
};

using ReportFile = std::function<void(const std::filesystem::path&, const std::vector<CheckFinding>&)>;

/// Checks every technique in every variant, and reports each file in order as soon as it is done. It forks, so the
/// caller must have no GL context and no other thread. Throws std::runtime_error if there is nothing to check.
void check(const CheckOptions& options, const ReportFile& report);

} // namespace harness
