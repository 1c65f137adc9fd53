#pragma once

#include "harness/scene/scene.hpp"

namespace harness {

/// Quads that face the camera, coloured and ready to draw with patterns::puff. They depend on the time alone, not on
/// the frames before.
struct Particles {
    Mesh blended; ///< Smoke and rain.
    Mesh added;   ///< Flames and halos.
};

Particles particlesAt(const Scene& scene, const Placement& cameraToWorld, double seconds);

} // namespace harness
