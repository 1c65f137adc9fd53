#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

float seabedHeight(float x, float y) {
    const auto mound = [&](float middleX, float middleY, float radius) {
        return std::exp(-Vec2(x - middleX, y - middleY).length2() / (radius * radius));
    };
    const float hills = 800 * mound(-2100, 2700, 900) + 1150 * mound(1500, 2600, 800) + 700 * mound(3000, 2300, 800) +
                        330 * smoothstep(2000, 3400, y);
    const float shoal = 110 * mound(-120, -430, 420) + 300 * mound(900, -250, 300);
    return hills * (0.75F + 0.5F * noise(x / 400 + 5, y / 400)) + shoal - 150;
}

/// The side that faces -y, with the bow towards -x. Both ends reach further at the rail than at the waterline.
Vec3 hullSide(float along, float up) {
    const float length = 2 * along - 1;
    const float reach = length < 0 ? 300 + 250 * up : 290 + 150 * up;
    const float beam = 125 * (1 - length * length * std::abs(length)) * std::sqrt(up);
    return {length * reach, -beam, -50 + up * (150 + 42 * length * length)};
}

void addRigging(Scene& scene, const Paint& spar, const Placement& ship) {
    // A unit is about a pixel at 1080p, from the scene's camera.
    const auto rope = [&](const Vec3& from, const Vec3& to, float width) {
        scene.add(rod(from, to, width / 2), {{0.3F, 0.26F, 0.16F}}, ship);
    };
    const Vec3 top(-10, 0, 640);
    const Vec3 bowsprit(-700, 0, 195);
    const Vec3 boom(360, 0, 190);
    scene.add(rod({-30, 0, 40}, top, 9), spar, ship);
    scene.add(rod({-480, 0, 125}, bowsprit, 5), spar, ship);
    scene.add(rod({-25, 0, 175}, boom, 4), spar, ship);
    rope(bowsprit, top, 2.8F);
    rope(bowsprit, hullSide(0, 0.45F), 2.4F);
    rope(boom, top, 2);
    rope(boom, hullSide(1, 1), 1.3F);

    for (const float side : {-1.0F, 1.0F}) {
        const auto shroud = [&](int which, float up) {
            return mix(Vec3(10 + 45.0F * which, side * 120, 100), top, up);
        };
        for (int which = 0; which < 3; ++which) {
            rope(shroud(which, 0), top, 2);
            scene.add(ball(5, 6), spar, Placement::translate(shroud(which, 0.07F)) * ship);
        }
        for (int rung = 2; rung < 12; ++rung)
            rope(shroud(0, rung / 14.0F), shroud(2, rung / 14.0F), 1.2F);
    }

    // A furled sail on a slanting yard.
    const Vec3 foot(-370, -20, 270);
    scene.add(lathe({{0, 0}, {5, 0}, {16, 70}, {7, 140}, {17, 220}, {7, 300}, {12, 370}, {0, 440}}, 7),
              {{0.62F, 0.56F, 0.38F}}, Placement::rotate(osg::Z_AXIS, top - foot) * Placement::translate(foot) * ship);
    rope(foot, hullSide(0.06F, 1), 1.6F);
}

void addShip(Scene& scene) {
    const Placement ship = at(-20, 130, 0, 7);
    const Paint planking{{0.36F, 0.29F, 0.22F}, patterns::boards(), {300, 90}};
    const Vec2 size(900, 190);
    const auto across = [](const Vec3& point, float share) { return Vec3(point.x(), share * point.y(), point.z()); };
    Mesh hull = sheet(14, 5, size, hullSide);
    append(hull, sheet(14, 5, size, [&](float u, float v) { return across(hullSide(1 - u, v), -1); }));
    append(hull, sheet(14, 2, size, [&](float u, float v) { return across(hullSide(u, 1), 1 - 2 * v); }));
    scene.add(hull, planking, ship);
    const Paint spar{{0.24F, 0.18F, 0.12F}};
    scene.add(rod(hullSide(0, 0), hullSide(0, 1), 7), spar, ship);
    scene.add(box(34, 6, 110), spar, at(365, 0, -60) * ship);
    addRigging(scene, spar, ship);
}

} // namespace

Scene makeHarbour() {
    Scene scene{.camera = {{0, -800, 110}, 0, 3}};
    scene.environment.interior = false;
    scene.environment.waterHeight = -1;

    const patterns::Shared grit = patterns::grit();
    Mesh land = ground(80, 70, [](float u, float v) {
        const float x = 7000 * crowded(2 * u - 1, 0.4F);
        const float y = 5500 * crowded(1.6F * v - 0.6F, 0.5F);
        return Vec3(x, y, seabedHeight(x, y));
    });
    for (Vertex& vertex : land.vertices)
        vertex.colour =
            Vec4(mix(Vec3(0.1F, 0.1F, 0.06F), Vec3(0.16F, 0.15F, 0.15F), smoothstep(-30, 200, vertex.position.z())), 1);
    scene.add(land, {{1, 1, 1}, grit, {420, 420}});
    scene.add(boulder(110, 5), {{0.14F, 0.12F, 0.11F}, grit, {150, 150}}, at(470, -290, -10));
    addShip(scene);

    const auto wade = [&](float x, float y, float heading, const Vec3& robe) {
        addFigure(scene, robe, at(x, y, seabedHeight(x, y), heading));
    };
    wade(-90, -420, 200, {0.34F, 0.14F, 0.1F});
    wade(90, -340, 140, {0.16F, 0.2F, 0.26F});
    return litPlainly(std::move(scene));
}

} // namespace harness
