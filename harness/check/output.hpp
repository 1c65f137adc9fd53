#pragma once

#include "harness/check/check.hpp"

namespace harness {

/// The place, the message, the line, and whom it hits.
std::string describe(const CheckFinding& finding);

/// One line that makes GitHub Actions show the finding beside the code, with its path from `workspace`.
std::string githubAnnotation(const CheckFinding& finding, const std::filesystem::path& workspace);

/// Runs check(), and prints every finding and a total. False if there was an error.
bool checkAndPrint(const CheckOptions& options, bool annotate);

} // namespace harness
