#include "harness/scene/shapes.hpp"

#include "harness/scene/noise.hpp"

#include <algorithm>

namespace harness {
namespace {

void addQuads(Mesh& mesh, unsigned columns, unsigned row) {
    for (unsigned column = 0; column < columns; ++column) {
        const unsigned low = row * (columns + 1) + column;
        const unsigned high = low + columns + 1;
        mesh.indices.insert(mesh.indices.end(), {low, low + 1, high + 1, low, high + 1, high});
    }
}

int cellsIn(float length, float cell) {
    return std::max(1, static_cast<int>(std::lround(length / cell)));
}

Mesh rectangle(const Vec3& corner, const Vec3& across, const Vec3& up, float cell) {
    return sheet(cellsIn(across.length(), cell), cellsIn(up.length(), cell), {across.length(), up.length()},
                 [&](float u, float v) { return corner + across * u + up * v; });
}

} // namespace

Mesh sheet(int columns, int rows, const Vec2& uvSize, const std::function<Vec3(float u, float v)>& position) {
    Mesh mesh;
    mesh.vertices.reserve(static_cast<std::size_t>(columns + 1) * (rows + 1));
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const Vec2 share(static_cast<float>(column) / columns, static_cast<float>(row) / rows);
            mesh.vertices.push_back(
                {.position = position(share.x(), share.y()), .uv = {share.x() * uvSize.x(), share.y() * uvSize.y()}});
        }
        if (row < rows)
            addQuads(mesh, columns, row);
    }

    const auto point = [&](int column, int row) {
        return mesh.vertices[std::clamp(row, 0, rows) * (columns + 1) + std::clamp(column, 0, columns)].position;
    };
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            Vertex& vertex = mesh.vertices[row * (columns + 1) + column];
            vertex.tangent = unit(point(column + 1, row) - point(column - 1, row));
            vertex.normal = unit(vertex.tangent ^ (point(column, row + 1) - point(column, row - 1)));
        }
    }
    return mesh;
}

Mesh ground(int columns, int rows, const std::function<Vec3(float u, float v)>& position) {
    Mesh mesh = sheet(columns, rows, {}, position);
    for (Vertex& vertex : mesh.vertices)
        vertex.uv = {vertex.position.x(), vertex.position.y()};
    return mesh;
}

Mesh flat(float width, float depth, float cell) {
    return rectangle({-width / 2, -depth / 2, 0}, {width, 0, 0}, {0, depth, 0}, cell);
}

Mesh panel(float width, float height, float cell) {
    return rectangle({-width / 2, 0, 0}, {width, 0, 0}, {0, 0, height}, cell);
}

Mesh box(float width, float depth, float height, float cell) {
    const float x = width / 2;
    const float y = depth / 2;
    const Vec3 up(0, 0, height);
    Mesh mesh = rectangle({-x, -y, height}, {width, 0, 0}, {0, depth, 0}, cell);
    append(mesh, rectangle({-x, y, 0}, {width, 0, 0}, {0, -depth, 0}, 2 * cell));
    append(mesh, rectangle({-x, -y, 0}, {width, 0, 0}, up, cell));
    append(mesh, rectangle({x, -y, 0}, {0, depth, 0}, up, cell));
    append(mesh, rectangle({x, y, 0}, {-width, 0, 0}, up, cell));
    append(mesh, rectangle({-x, y, 0}, {0, -depth, 0}, up, cell));
    return withShadow(std::move(mesh), 0);
}

Mesh lathe(const std::vector<Vec2>& profile, int sides) {
    Mesh mesh;
    const float girth = fullTurn * std::ranges::max(profile, {}, [](const Vec2& point) { return point.x(); }).x();
    float along = 0;
    for (std::size_t row = 0; row < profile.size(); ++row) {
        const Vec2& point = profile[row];
        Vec2 before = point - profile[row == 0 ? 0 : row - 1];
        Vec2 after = profile[std::min(row + 1, profile.size() - 1)] - point;
        along += before.normalize();
        if (after.normalize() > 0)
            addQuads(mesh, sides, row);
        const Vec2 slope = point.x() == 0 ? Vec2(row == 0 ? 1 : -1, 0) : before + after;
        for (int side = 0; side <= sides; ++side) {
            const float angle = fullTurn * (side % sides) / sides;
            const Vec3 out(std::cos(angle), std::sin(angle), 0);
            mesh.vertices.push_back({out * point.x() + osg::Z_AXIS * point.y(),
                                     unit(out * slope.y() - osg::Z_AXIS * slope.x()),
                                     {girth * side / sides, along},
                                     osg::Z_AXIS ^ out});
        }
    }
    return withShadow(std::move(mesh), 0.7F);
}

Mesh cylinder(float radius, float height, int sides) {
    std::vector<Vec2> profile{{0, 0}, {radius, 0}};
    const int rows = cellsIn(height, 45);
    for (int row = 0; row <= rows; ++row)
        profile.emplace_back(radius, height * row / rows);
    const Vec2 rim = profile.back();
    profile.insert(profile.end(), {rim, {0, rim.y()}});
    return lathe(profile, sides);
}

Mesh ball(float radius, int sides) {
    std::vector<Vec2> profile{{0, -radius}};
    for (int row = 1; row < sides / 2; ++row)
        profile.emplace_back(radius * std::sin(fullTurn * row / sides), -radius * std::cos(fullTurn * row / sides));
    profile.emplace_back(0, radius);
    return withShadow(lathe(profile, sides), 1);
}

Mesh ring(float radius, float thickness, int sides) {
    const int rows = thickness > 6 ? 16 : 6;
    std::vector<Vec2> profile;
    for (int row = 0; row <= rows; ++row)
        profile.emplace_back(radius - thickness * std::cos(fullTurn * row / rows),
                             -thickness * std::sin(fullTurn * row / rows));
    return withoutShadow(lathe(profile, sides));
}

Mesh rod(const Vec3& from, const Vec3& to, float radius) {
    const float length = (to - from).length();
    return placed(lathe({{radius, 0}, {radius, length / 2}, {radius, length}}, 6),
                  Placement::rotate(osg::Z_AXIS, to - from) * Placement::translate(from));
}

Mesh arch(float radius, float width, float depth, float height) {
    constexpr int segments = 16;
    const auto curve = [&](float share) {
        return Vec3(-radius * std::cos(share * osg::PIf), -depth / 2, radius * std::sin(share * osg::PIf));
    };
    Mesh face = sheet(segments, 2, {},
                      [&](float u, float v) { return mix(curve(u), Vec3(curve(u).x(), -depth / 2, height), v); });
    for (const float side : {-1.0F, 1.0F})
        append(face, placed(panel(width / 2 - radius, height, 80), at(side * (width / 4 + radius / 2), -depth / 2)));
    for (Vertex& vertex : face.vertices)
        vertex = {vertex.position, {0, -1, 0}, {vertex.position.x(), vertex.position.z()}};

    Mesh mesh = sheet(segments, 1, {osg::PIf * radius, depth},
                      [&](float u, float v) { return curve(u) + Vec3(0, depth * (1 - v), 0); });
    append(mesh, face);
    append(mesh, placed(face, at(0, 0, 0, 180)));
    return mesh;
}

Mesh boulder(float radius, int seed) {
    Mesh mesh = ball(radius, 12);
    for (Vertex& vertex : mesh.vertices) {
        const Vec3 way = vertex.normal;
        const float swell = noise(1.3F * way.x() + way.z() + 7 * seed, 1.3F * way.y() - way.z() + 9);
        vertex.position *= 0.7F + 0.6F * swell;
        vertex.colour = Vec4(Vec3(1, 1, 1) * (0.75F + 0.4F * swell), 1);
    }
    return stretched(mesh, {1.2F, 0.95F, 0.75F});
}

} // namespace harness
