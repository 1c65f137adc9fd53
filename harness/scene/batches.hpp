#pragma once

#include "harness/scene/lighting.hpp"

#include <osg/Geometry>

namespace harness {

/// Lit triangles in the world that one call draws.
struct Batch {
    osg::ref_ptr<osg::Geometry> geometry;
    Paint paint;
};

osg::ref_ptr<osg::Geometry> toGeometry(const Mesh& mesh);

/// Poses and lights the props, and joins those that are drawn alike. Blended ones stay apart, to be sorted.
/// `toWorld` moves them all, for hands.
std::vector<Batch> makeBatches(const std::vector<const Prop*>& props, const Lighting& lighting, double seconds,
                               const std::optional<Placement>& toWorld = {});

} // namespace harness
