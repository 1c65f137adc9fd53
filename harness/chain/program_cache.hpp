#pragma once

#include "harness/chain/compile.hpp"
#include "harness/system/recently_used.hpp"

#include <memory>

namespace harness {

/// Compiles passes on one context, and keeps the last ones. A software driver takes far longer to compile a pass than
/// to draw a small frame with it.
///
/// Each pass gets only what it uses of the shared block. That is less to compile, and passes stay the same program
/// through a change of a setting or a function that they never use. The whole block is compiled once, on trial, and
/// if it or the pass fails, the driver gets the engine's text so that the errors are the engine's.
class ProgramCache {
public:
    struct Compiled {
        Program program;
        bool broadcasts = false; ///< It writes to every attachment.
    };

    /// With `broadcasting`, it tries that kind first. Throws omwfx::SourceError.
    std::shared_ptr<const Compiled> get(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                        const omwfx::Variant& variant, bool broadcasting);
    /// The GLSL that `get` tries first. Its lines are not the source's.
    omwfx::PassGlsl shortestGlsl(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                 const omwfx::Variant& variant);

private:
    // These go by a hash of their GLSL, and are null for GLSL that failed.
    RecentlyUsed<std::size_t, std::shared_ptr<const Compiled>> mPrograms{256};
    RecentlyUsed<std::size_t, std::shared_ptr<const omwfx::GlslLibrary>> mLibraries{16};
};

} // namespace harness
