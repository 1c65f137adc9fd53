#pragma once

#include "harness/suite/judge.hpp"

#include <span>

namespace harness {

/// Judges the cases and prints a line for each. A listener gets every outcome, with its pictures.
/// Returns the exit status.
int testCases(std::span<const Case> cases, const WorkerLimits& limits, const Listener& listener = {});

/// Replaces the references that fail, or with `exactly` all that differ at all, and says what and why. If any case is
/// at fault whatever its reference, replaces none. Returns the exit status.
int updateReferences(const Suite& suite, std::span<const Case> cases, const WorkerLimits& limits, bool exactly);

} // namespace harness
