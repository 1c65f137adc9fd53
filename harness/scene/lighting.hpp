#pragma once

#include "harness/scene/scene.hpp"

namespace harness {

/// A prop's solid at its place in the world.
struct Occluder {
    const Prop* owner = nullptr;
    Vec3 centre;
    std::array<Vec3, 3> axes;
    Vec3 core; ///< The half size without the rounding.
    float rounding = 0;
    float radius = 0; ///< Of a ball around it.
};

/// Lights vertices, as the engine does, and adds soft shadows and ambient occlusion from the props that stand still.
/// That is done here rather than with shadow maps so that it is the same on every driver.
class Lighting {
public:
    /// The scene must outlive it.
    explicit Lighting(const Scene& scene);

    /// Takes the prop's mesh in the world and returns it ready to draw: lit, and with its pattern's coordinates.
    [[nodiscard]] Mesh lit(Mesh mesh, const Prop& prop) const;

private:
    const Scene& mScene;
    std::vector<Occluder> mOccluders;
};

} // namespace harness
