#pragma once

#include "harness/scene/noise.hpp"
#include "harness/scene/patterns.hpp"
#include "harness/scene/sets/sets.hpp"
#include "harness/scene/shapes.hpp"

namespace harness {

inline const Paint iron{.colour = {0.20F, 0.19F, 0.20F}, .material = Material::Metal};
inline const Paint brass{.colour = {0.92F, 0.68F, 0.28F}, .material = Material::Metal};
inline const Vec3 fireLight{1.0F, 0.60F, 0.26F};

/// Shines by itself and takes no light.
Paint glowing(const Vec3& colour, const patterns::Shared& pattern = {}, const Vec2& tile = {1, 1});
Paint tinted(Paint paint, const Vec3& colour);
Paint madeOf(Material material, Paint paint);

/// A flame of about `size` across, with its halo.
void addFire(Scene& scene, const Vec3& position, float size);
/// A lit lamp of paper or glass, centred on the position.
void addLantern(Scene& scene, const Vec3& position, float size, const Vec3& colour);
void addCandle(Scene& scene, const Vec3& base);
/// With base and capital.
void addColumn(Scene& scene, const Paint& stone, float x, float y, float radius, float height);
void addBarrel(Scene& scene, const Paint& wood, const Placement& place);
Mesh urn(float height, int sides = 14);
/// A robed person, 1.8 m tall, who faces +y. With a path, they walk along it.
void addFigure(Scene& scene, const Vec3& robe, const Placement& place, const Motion& path = {});

/// Leaves a finished scene with the game's plain light: no shadows, and no halos.
Scene litPlainly(Scene scene);

} // namespace harness
