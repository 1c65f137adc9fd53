#pragma once

#include "harness/suite/suite.hpp"

namespace harness {

/// Prints the techniques in the cases' data directories that are in no case's chain, if there are any.
void nameUntestedTechniques(const Suite& suite);

} // namespace harness
