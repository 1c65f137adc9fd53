#include "harness/scene/mesh.hpp"

#include <osg/BoundingBox>

#include <algorithm>

namespace harness {

Placement at(float x, float y, float z, float heading) {
    return Placement::rotate(osg::DegreesToRadians(heading), osg::Z_AXIS) * Placement::translate(x, y, z);
}

Placement tipped(float degrees) {
    return Placement::rotate(osg::DegreesToRadians(degrees), osg::X_AXIS);
}

Mesh placed(Mesh mesh, const Placement& placement) {
    const Placement inverse = Placement::inverse(placement);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = vertex.position * placement;
        vertex.normal = unit(Placement::transform3x3(inverse, vertex.normal));
        vertex.tangent = unit(Placement::transform3x3(vertex.tangent, placement));
    }
    mesh.solid.reset();
    return mesh;
}

Mesh stretched(const Mesh& mesh, const Vec3& scale) {
    Mesh result = placed(mesh, Placement::scale(scale));
    if (mesh.solid)
        result.solid =
            Solid{componentMultiply(mesh.solid->centre, scale), componentMultiply(mesh.solid->halfSize, scale),
                  mesh.solid->rounding * std::min({scale.x(), scale.y(), scale.z()})};
    return result;
}

Mesh withoutShadow(Mesh mesh) {
    mesh.solid.reset();
    return mesh;
}

Mesh withShadow(Mesh mesh, float roundness) {
    osg::BoundingBoxf bounds;
    for (const Vertex& vertex : mesh.vertices)
        bounds.expandBy(vertex.position);
    const Vec3 half = (bounds._max - bounds._min) / 2;
    mesh.solid = Solid{bounds.center(), half, roundness * std::min({half.x(), half.y(), half.z()})};
    return mesh;
}

Mesh refined(const Mesh& mesh, int parts) {
    Mesh result{.solid = mesh.solid};
    const float step = 1.0F / parts;
    for (std::size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
        for (int row = 0; row <= parts; ++row) {
            const unsigned length = parts + 1 - row;
            for (unsigned column = 0; column < length; ++column) {
                const auto here = static_cast<unsigned>(result.vertices.size());
                result.vertices.push_back(interpolate(mesh, triangle, column * step, row * step));
                if (column + 1 < length)
                    result.indices.insert(result.indices.end(), {here, here + 1, here + length});
                if (column + 2 < length)
                    result.indices.insert(result.indices.end(), {here + 1, here + length + 1, here + length});
            }
        }
    }
    return result;
}

void append(Mesh& whole, const Mesh& part) {
    const auto first = static_cast<unsigned>(whole.vertices.size());
    whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
    for (const unsigned index : part.indices)
        whole.indices.push_back(first + index);
}

Vertex interpolate(const Mesh& mesh, std::size_t triangle, float second, float third) {
    const auto corner = [&](int which) -> const Vertex& { return mesh.vertices[mesh.indices[3 * triangle + which]]; };
    const auto blend = [&](auto member) {
        return corner(0).*member * (1 - second - third) + corner(1).*member * second + corner(2).*member * third;
    };
    return {blend(&Vertex::position), blend(&Vertex::normal), blend(&Vertex::uv), blend(&Vertex::tangent),
            blend(&Vertex::colour)};
}

} // namespace harness
