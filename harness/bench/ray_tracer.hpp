#pragma once

#include "harness/scene/scene.hpp"

#include <memory>

namespace harness {

struct RayHit {
    Vec3 position;
    Vec3 normal;     ///< Interpolated from the vertices.
    Vec3 faceNormal; ///< Of the triangle, on the side that the ray came from.
    float distance = 0;
    const Paint* paint = nullptr; ///< Null for water.
};

/// Traces rays against what a scene writes to both depth and normals, and against its water. Like the rasteriser, it
/// passes through back faces and through the holes in cutouts.
class RayTracer {
public:
    /// The scene must outlive it.
    RayTracer(const Scene& scene, double seconds);
    ~RayTracer();

    /// Safe to call from several threads. The direction is a unit vector.
    [[nodiscard]] std::optional<RayHit> trace(const Vec3& origin, const Vec3& direction, float reach = 1e7F) const;

private:
    struct Parts;
    std::unique_ptr<Parts> mParts;
};

} // namespace harness
