#pragma once

#include "harness/scene/mesh.hpp"

#include <functional>

namespace harness {

// Texture coordinates are in world units. Light is worked out at the vertices, so `cell`, the distance between them,
// is the detail of the shadows that fall on a shape.

/// A smooth surface of quads, with u and v from 0 to 1. Its front is du x dv.
Mesh sheet(int columns, int rows, const Vec2& uvSize, const std::function<Vec3(float u, float v)>& position);
/// Ground whose texture coordinates are x and y.
Mesh ground(int columns, int rows, const std::function<Vec3(float u, float v)>& position);
/// Maps -1 to 1 onto itself, with a slope of `middle` at 0, to crowd a ground's vertices where the camera is.
inline float crowded(float share, float middle) {
    return share * (middle + (1 - middle) * share * share);
}
/// Level and centred.
Mesh flat(float width, float depth, float cell);
/// Upright, facing -y, and standing on the middle of its lower edge.
Mesh panel(float width, float height, float cell = 40);
/// Standing on the middle of its base.
Mesh box(float width, float depth, float height, float cell = 40);
/// A profile of (radius, height), from below, turned about the z axis. A point given twice is a sharp edge.
Mesh lathe(const std::vector<Vec2>& profile, int sides);
/// Standing on its base, and closed.
Mesh cylinder(float radius, float height, int sides = 12);
/// Centred.
Mesh ball(float radius, int sides = 24);
/// Centred, around the z axis.
Mesh ring(float radius, float thickness, int sides = 40);
/// A thin open tube, which casts no shadow.
Mesh rod(const Vec3& from, const Vec3& to, float radius);
/// A wall along x, from the springing of its round arch, at z = 0, up to `height`.
Mesh arch(float radius, float width, float depth, float height);
Mesh boulder(float radius, int seed);

} // namespace harness
