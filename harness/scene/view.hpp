#pragma once

#include "harness/world/conditions.hpp"
#include "omwfx/variant.hpp"

#include <string>

namespace harness {

/// The buffers that a scene is drawn into, and the engine's settings that change what it writes there.
struct SceneFormat {
    int width = 640;
    int height = 360;
    int samples = 0;
    NormalFormat normals = NormalFormat::Rgb8;
    /// GLSL with mirrorwindEncodeNormal, for NormalFormat::Oct24. Empty for the pack's.
    std::string codec;
    omwfx::Variant variant;
    bool materials = false; ///< Alpha holds them, as under `mirrorwind play`.

    bool operator==(const SceneFormat&) const = default;
};

/// Where and when one frame is seen.
struct Moment {
    Pose camera;
    Pose previousCamera;
    int number = 0;
    double time = 0;
    double deltaTime = 0;
};

} // namespace harness
