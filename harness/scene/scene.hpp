#pragma once

#include "harness/scene/material.hpp"
#include "harness/scene/mesh.hpp"
#include "harness/world/conditions.hpp"

#include <functional>
#include <memory>
#include <string>

namespace harness {

struct Pattern;

/// What a surface leaves in the depth and normals buffers.
enum class Finish {
    Opaque,
    Cutout,   ///< Alpha tested, and opaque where it passes.
    Blended,  ///< No normals, and depth where its alpha is at least 0.5.
    Particle, ///< Blended, with neither.
    Flame,    ///< Added, with neither.
};

struct Paint {
    Vec3 colour{1, 1, 1};
    std::shared_ptr<const Pattern> pattern; ///< Null for none.
    Vec2 tile{1, 1};                        ///< The span of texture coordinates that one pattern covers.
    Vec3 glow;
    Finish finish = Finish::Opaque;
    float alpha = 1;
    float alphaLimit = 0.5F; ///< A cutout passes above it.
    bool twoSided = false;
    std::optional<Vec3> ambient;           ///< Its colour in ambient light, where a model file gives it another.
    Material material = Material::Unknown; ///< Only opaque and cut-out surfaces send theirs.
};

using Motion = std::function<Placement(double seconds)>;

struct Prop {
    Mesh mesh;
    Paint paint;
    Placement placement;
    Motion motion; ///< Applied after the placement. Empty for a prop that stands still.
};

/// A source of particles.
struct Emitter {
    enum class Kind { Flame, Smoke, Halo };

    Kind kind = Kind::Flame;
    Vec3 position;
    float size = 0;
    Vec3 colour;
};

struct Scene {
    Environment environment;
    Pose camera;
    std::vector<Prop> props;
    /// Drawn last, with their own field of view. They stand as if the camera were at the origin and looked along +y.
    std::vector<Prop> hands;
    std::vector<Emitter> emitters;
    /// Lit as the engine lights it: evenly from all sides by the ambient light, and never brighter than its textures.
    bool plainLight = false;
    float waves = 1; ///< At 0, the water shader draws a flat mirror.
    std::vector<std::string> warnings;

    void add(Mesh mesh, const Paint& paint, const Placement& placement = {}, const Motion& motion = {});
    /// A point light that has fallen to a fifth at `radius`, and to nothing at twice that.
    void addLight(const Vec3& position, const Vec3& colour, float radius);
};

/// The prop's mesh in the world.
Mesh posed(const Prop& prop, double seconds);

std::vector<std::string> sceneNames();

/// A built-in scene, or else the model in the file of that name. Throws std::runtime_error.
Scene loadScene(const std::string& name, const Conditions& conditions = {});

} // namespace harness
