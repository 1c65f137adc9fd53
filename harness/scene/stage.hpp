#pragma once

#include "harness/gl/context.hpp"
#include "harness/scene/lit_scene.hpp"
#include "harness/scene/view.hpp"
#include "harness/world/frame.hpp"

namespace harness {

/// Draws scenes into colour, depth and normals, as the engine does before its post-processing.
class Stage {
public:
    Stage(GlContext& context, const SceneFormat& format);
    ~Stage();

    /// The frame's textures are the stage's own, and hold it until the next call. A scene that has not changed since
    /// the last one is not drawn again.
    Frame draw(const std::shared_ptr<const LitScene>& scene, const Moment& moment);
    [[nodiscard]] const SceneFormat& format() const;

private:
    struct Parts;
    std::unique_ptr<Parts> mParts;
};

} // namespace harness
