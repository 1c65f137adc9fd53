#pragma once

#include "harness/chain/program_cache.hpp"

namespace harness {

/// The variables whose contents before their first assignment can reach what the pass draws. Needs a GL context.
///
/// The driver's compiler does the analysis. Each variable that starts without a value is given one from a uniform of
/// its own, and the linker keeps only the uniforms that the result may depend on. Arrays are not examined, because a
/// compiler cannot tell that a long loop fills one. Finds nothing in a pass that does not compile.
std::vector<omwfx::Diagnostic> findUnsetReads(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                              const omwfx::Variant& variant, ProgramCache& programs);

} // namespace harness
