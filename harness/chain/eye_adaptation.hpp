#pragma once

#include "harness/gl/program.hpp"
#include "harness/gl/scope.hpp"
#include "harness/gl/surface.hpp"
#include "harness/world/frame.hpp"

#include <optional>

namespace harness {

/// The scene's geometric mean luminance, followed over time: what omw_GetEyeAdaptation() returns with `hdr = true`.
class EyeAdaptation {
public:
    EyeAdaptation();

    /// Returns a texture of one texel.
    GLuint update(const GlScope& scope, const Frame& frame);

private:
    Program mProgram;
    std::optional<Surface> mStops;
    Surface mAdapted{1, 1, GL_R16F};
    bool mStarted = false;
};

} // namespace harness
