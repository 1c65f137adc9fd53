#pragma once

#include "harness/suite/invocation.hpp"
#include "harness/suite/judge.hpp"

#include <span>

namespace harness {

/// Judges the cases, and prints a line for each and what to do about the failures. A listener gets every outcome,
/// with its pictures. Returns the exit status.
int testCases(const Invocation& run, std::span<const Case> cases, const WorkerLimits& limits,
              const Listener& listener = {});

struct UpdateOptions {
    bool exactly = false;       ///< Also replace references that pass but are not identical.
    bool acceptBanding = false; ///< Also replace those that the new picture bands against.
};

/// Replaces the references that fail, and says what and why. If that would leave any of the cases failing, or bring
/// in banding that is not accepted, replaces none. Returns the exit status.
int updateReferences(const Invocation& run, std::span<const Case> cases, const WorkerLimits& limits,
                     const UpdateOptions& options);

} // namespace harness
