#include "harness/scene/lighting.hpp"

#include <osg/BoundingBox>

#include <algorithm>
#include <span>

namespace harness {
namespace {

using Occluders = std::vector<const Occluder*>;

constexpr float penumbra = 0.13F;     // Half the width of a shadow's edge, over the distance to what casts it.
constexpr float occlusionReach = 110; // World units.
constexpr float sunDistance = 2500;   // As far as shadows are looked for.
constexpr std::size_t runLength = 16; // Neighbouring vertices that share one list of occluders.

Vec3 inAxesOf(const Occluder& occluder, const Vec3& vector) {
    return {vector * occluder.axes[0], vector * occluder.axes[1], vector * occluder.axes[2]};
}

/// From the nearest point of the occluder's core to a point, both in its own axes.
Vec3 fromCore(const Occluder& occluder, const Vec3& point) {
    const auto beyond = [&](int axis) {
        return point[axis] - std::max(-occluder.core[axis], std::min(point[axis], occluder.core[axis]));
    };
    return {beyond(0), beyond(1), beyond(2)};
}

/// The share of a light that passes, from the narrowest cone around the ray that touches the occluder (Quilez,
/// "Soft shadows in raymarched SDFs").
float passing(const Occluder& occluder, const Vec3& point, const Vec3& direction, float distance) {
    const Vec3 offset = point - occluder.centre;
    const float closest = -(offset * direction);
    float from = std::max(closest - occluder.radius, 3.0F);
    float to = std::min(closest + occluder.radius, distance);
    const float reach = occluder.radius + 2 * penumbra * to;
    if (from >= to || offset.length2() - closest * closest > reach * reach)
        return 1;

    const Vec3 start = inAxesOf(occluder, offset);
    const Vec3 way = inAxesOf(occluder, direction);
    float cone = 0;
    // The occluder is convex, so the cone has one minimum, and its derivative says on which side.
    for (int round = 0; round < 8; ++round) {
        const float along = (from + to) / 2;
        const Vec3 gap = fromCore(occluder, start + way * along);
        const float length = gap.length();
        cone = (length - occluder.rounding) / along;
        if (cone <= 0)
            return 0;
        (gap * way < cone * length ? from : to) = along;
    }
    return smoothstep(0, 1.5F * penumbra, cone);
}

float openness(const Occluders& occluders, const Vertex& vertex) {
    float open = 1;
    for (const Occluder* occluder : occluders) {
        Vec3 gap = fromCore(*occluder, inAxesOf(*occluder, vertex.position + vertex.normal - occluder->centre));
        const float distance = std::max(gap.normalize() - occluder->rounding, 0.0F);
        const float reach = std::min(occlusionReach, 1.3F * occluder->radius);
        const float nearness = std::max(1 - distance / reach, 0.0F);
        const float facing = std::clamp(1 - gap * inAxesOf(*occluder, vertex.normal), 0.0F, 1.4F);
        open *= 1 - 0.45F * facing * nearness * nearness;
    }
    return std::max(open, 0.3F);
}

/// The occluders that come within `margin` of the line between two points.
void gather(const std::vector<Occluder>& all, const Prop& prop, const Vec3& from, const Vec3& to, float margin,
            Occluders& near) {
    near.clear();
    Vec3 way = to - from;
    const float length = way.normalize();
    for (const Occluder& occluder : all) {
        const float along = std::clamp((occluder.centre - from) * way, 0.0F, length);
        const float reach = occluder.radius + margin + 2 * penumbra * along;
        if (occluder.owner != &prop && (from + way * along - occluder.centre).length2() < reach * reach)
            near.push_back(&occluder);
    }
}

/// Adds a light to the sums that a vertex's `colour` and `lightSlope` hold while it is being lit.
void shine(Vertex& vertex, const Vec3& colour, const Vec3& direction, float distance, const Occluders& occluders) {
    const float facing = direction * vertex.normal;
    float share = facing > 0 ? 1 : 0;
    for (auto occluder = occluders.begin(); occluder != occluders.end() && share > 0; ++occluder)
        share *= passing(**occluder, vertex.position + vertex.normal * 2, direction, distance);
    vertex.colour += Vec4(colour * (facing * share), 0);
    vertex.lightSlope += direction * (colour.y() * share);
}

} // namespace

Lighting::Lighting(const Scene& scene) : mScene(scene) {
    for (const Prop& prop : scene.props) {
        const std::optional<Solid>& solid = prop.mesh.solid;
        if (!solid || prop.motion || prop.paint.finish != Finish::Opaque || prop.paint.glow != Vec3())
            continue;
        const auto axis = [&](const Vec3& local) { return Placement::transform3x3(local, prop.placement); };
        const Vec3 core = solid->halfSize - Vec3(1, 1, 1) * solid->rounding;
        mOccluders.push_back({&prop,
                              solid->centre * prop.placement,
                              {axis(osg::X_AXIS), axis(osg::Y_AXIS), axis(osg::Z_AXIS)},
                              core,
                              solid->rounding,
                              core.length() + solid->rounding});
    }
}

Mesh Lighting::lit(Mesh mesh, const Prop& prop) const {
    const Environment& environment = mScene.environment;
    const Paint& paint = prop.paint;
    const Vec3 sun = unit(toVec3(environment.towardsSun));
    const float skyward = mScene.plainLight ? 0 : 0.22F;
    const float brightest = mScene.plainLight ? 1 : 1.6F;

    Occluders near;
    std::array<Vertex, runLength> sums;
    for (std::size_t first = 0; first < mesh.vertices.size(); first += runLength) {
        const auto vertices =
            std::span(mesh.vertices).subspan(first, std::min(runLength, mesh.vertices.size() - first));
        const auto run = std::span(sums).first(vertices.size());
        osg::BoundingBoxf bounds;
        for (std::size_t index = 0; index < run.size(); ++index) {
            run[index] = {.position = vertices[index].position, .normal = vertices[index].normal, .colour = {}};
            bounds.expandBy(run[index].position);
        }
        const Vec3 middle = bounds.center();

        gather(mOccluders, prop, middle, middle + sun * sunDistance, bounds.radius(), near);
        for (Vertex& sum : run)
            shine(sum, toVec3(environment.sunColour), sun, sunDistance, near);

        for (const PointLight& light : environment.lights) {
            if ((toVec3(light.position) - middle).length() > 2 * light.radius + bounds.radius())
                continue;
            gather(mOccluders, prop, middle, toVec3(light.position), bounds.radius(), near);
            for (Vertex& sum : run) {
                Vec3 direction = toVec3(light.position) - sum.position;
                const float distance = direction.normalize();
                const float strength = smoothstep(2 * light.radius, light.radius, distance) /
                                       (toVec3(light.attenuation) * Vec3(1, distance, distance * distance));
                // What holds a light is right beside it, and should not put it out.
                if (strength > 0)
                    shine(sum, toVec3(light.colour) * strength, direction, 0.8F * distance - 20, near);
            }
        }

        gather(mOccluders, prop, middle, middle, bounds.radius() + occlusionReach, near);
        for (std::size_t index = 0; index < run.size(); ++index) {
            Vertex& vertex = vertices[index];
            const Vertex& sum = run[index];
            const Vec3 ambient =
                toVec3(environment.ambientColour) * (openness(near, vertex) * (1 + skyward * vertex.normal.z()));
            for (int channel = 0; channel < 3; ++channel) {
                const float reflected = sum.colour[channel] * paint.colour[channel] +
                                        ambient[channel] * paint.ambient.value_or(paint.colour)[channel];
                vertex.colour[channel] =
                    std::min((reflected + paint.glow[channel]) * vertex.colour[channel], brightest);
            }
            vertex.colour.a() *= paint.alpha;
            vertex.material = static_cast<float>(paint.material);
            vertex.lightSlope =
                (sum.lightSlope + osg::Z_AXIS * (2 * skyward * ambient.y())) / (sum.colour.g() + ambient.y() + 1e-3F);
            vertex.uv = {vertex.uv.x() / paint.tile.x(), vertex.uv.y() / paint.tile.y()};
        }
    }
    return mesh;
}

} // namespace harness
