#include "harness/scene/particles.hpp"

#include "harness/scene/noise.hpp"

namespace harness {
namespace {

void addQuad(Mesh& mesh, const Vec3& centre, const Vec3& right, const Vec3& up, const Vec4& colour) {
    const auto first = static_cast<unsigned>(mesh.vertices.size());
    for (const Vec2& uv : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)})
        mesh.vertices.push_back(
            {.position = centre + right * (2 * uv.x() - 1) + up * (2 * uv.y() - 1), .uv = uv, .colour = colour});
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

/// How far through its life one of `count` particles is, from 0 to 1.
float ageOf(int particle, int count, double lives) {
    const double age = lives + static_cast<double>(particle) / count;
    return static_cast<float>(age - std::floor(age));
}

void addRain(Mesh& mesh, const Environment& environment, const Vec3& eye, const Vec3& right, double seconds) {
    constexpr float side =
        1100; // Of the box around the camera in which drops fall. They keep their place in the world.
    const int drops = static_cast<int>(700 * rainIntensity(environment));
    const Vec3 colour = toVec3(environment.fogColour) * 1.5F;
    for (int drop = 0; drop < drops; ++drop) {
        const Vec3 place(chance(drop, 1), chance(drop, 2), -ageOf(drop, drops, 0.8 * seconds));
        Vec3 offset;
        for (int axis = 0; axis < 3; ++axis)
            offset[axis] = (fraction(place[axis] - eye[axis] / side) - 0.5F) * side;
        const float distance = offset.length();
        const float alpha = 0.4F * smoothstep(side / 2, side / 3, distance) * smoothstep(60, 160, distance);
        addQuad(mesh, eye + offset, right * (distance * 0.005F), Vec3(3, 0, 30), Vec4(colour, alpha));
    }
}

} // namespace

Particles particlesAt(const Scene& scene, const Placement& cameraToWorld, double seconds) {
    const Vec3 right = Placement::transform3x3(osg::X_AXIS, cameraToWorld);
    const Vec3 up = Placement::transform3x3(osg::Y_AXIS, cameraToWorld);
    Particles particles;
    int seed = 0;
    for (const Emitter& emitter : scene.emitters) {
        const auto add = [&](Mesh& mesh, const Vec3& offset, float size, const Vec3& colour, float alpha) {
            addQuad(mesh, emitter.position + offset * emitter.size, right * (size * emitter.size),
                    up * (size * emitter.size), Vec4(colour, alpha));
        };
        if (emitter.kind == Emitter::Kind::Halo) {
            add(particles.added, {}, 1, emitter.colour, 1);
            continue;
        }
        const bool flame = emitter.kind == Emitter::Kind::Flame;
        constexpr int count = 14;
        for (int particle = 0; particle < count; ++particle, ++seed) {
            const float age = ageOf(particle, count, seconds * (flame ? 1.6 : 0.2));
            const Vec3 stray(chance(seed, 1) - 0.5F, chance(seed, 2) - 0.5F, 0);
            const float fade = smoothstep(0, 0.12F, age) * smoothstep(1, 0.3F, age);
            if (flame)
                add(particles.added, stray * (0.7F - 0.4F * age) + osg::Z_AXIS * (2.4F * age), 1.2F - 0.7F * age,
                    mix(Vec3(1, 0.8F, 0.4F), emitter.colour, smoothstep(0, 0.5F, age)), fade);
            else
                add(particles.blended, (stray * 1.6F + Vec3(0.9F * age, 0, 5)) * age, 0.6F + 1.6F * age, emitter.colour,
                    0.6F * fade);
        }
    }
    const Vec3 eye = cameraToWorld.getTrans();
    if (eye.z() >= scene.environment.waterHeight.value_or(eye.z()))
        addRain(particles.blended, scene.environment, eye, right, seconds);
    return particles;
}

} // namespace harness
