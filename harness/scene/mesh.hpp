#pragma once

#include <osg/Matrixf>
#include <osg/Vec2f>
#include <osg/Vec4f>

#include <array>
#include <numbers>
#include <optional>
#include <vector>

namespace harness {

using Vec2 = osg::Vec2f;
using Vec3 = osg::Vec3f;
using Vec4 = osg::Vec4f;
using Placement = osg::Matrixf;

inline constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec2 uv;
    Vec3 tangent{1, 0, 0}; ///< The way that u grows.
    Vec4 colour{1, 1, 1, 1};
    /// Set by lighting: the share by which the light grows as the normal leans, which is all that normal maps need.
    Vec3 lightSlope;
    float material = 0; ///< Its paint's, once it is lit, so that props of different materials can be drawn together.
};

/// A box with rounded edges, which stands in for a shape when it casts shadows. It can be a ball or a capsule too.
struct Solid {
    Vec3 centre;
    Vec3 halfSize;
    float rounding = 0;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<unsigned> indices; ///< Of triangles, anticlockwise from the front.
    std::optional<Solid> solid;
};

/// A position, and a heading in degrees anticlockwise.
Placement at(float x, float y, float z = 0, float heading = 0);
/// A turn about the x axis, in degrees. At 90, up becomes -y.
Placement tipped(float degrees);

/// The vertices at their place, which may scale them. The solid is left behind.
Mesh placed(Mesh mesh, const Placement& placement);
Mesh stretched(const Mesh& mesh, const Vec3& scale);
Mesh withoutShadow(Mesh mesh);
/// Gives it the solid that fills its bounds, rounded by a share of the smallest half size.
Mesh withShadow(Mesh mesh, float roundness);
/// The same facets and the same interpolated normals, with each edge cut in `parts` so that light has more detail.
Mesh refined(const Mesh& mesh, int parts);
void append(Mesh& whole, const Mesh& part);

/// A point of a triangle, with the weights of its second and third corners.
Vertex interpolate(const Mesh& mesh, std::size_t triangle, float second, float third);

inline Vec3 unit(Vec3 vector) {
    vector.normalize();
    return vector;
}

inline Vec3 toVec3(const std::array<float, 3>& values) {
    return {values[0], values[1], values[2]};
}

template <typename Value>
Value mix(const Value& from, const Value& to, float share) {
    return from + (to - from) * share;
}

inline float smoothstep(float low, float high, float value) {
    const float share = osg::clampBetween((value - low) / (high - low), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

} // namespace harness
