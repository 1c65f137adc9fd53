#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

struct Materials {
    Paint plaster{{0.88F, 0.76F, 0.58F}, patterns::plaster(), {220, 220}};
    Paint stone{{0.66F, 0.63F, 0.58F}, patterns::masonry(), {150, 150}};
    Paint wood{{0.52F, 0.36F, 0.23F}, patterns::planks(), {70, 160}};
    Paint window = glowing({1, 0.74F, 0.36F}, patterns::panes(), {19, 27});
};

/// Its front, with a door and windows, faces -y at the placement.
void addHouse(Scene& scene, const Materials& materials, const Placement& place, const Vec3& size, const Vec3& colour) {
    const Paint plaster = tinted(materials.plaster, colour);
    const Placement middle = at(0, size.y() / 2, -12) * place;
    scene.add(box(size.x(), size.y(), size.z(), 42), plaster, middle);
    scene.add(withoutShadow(box(size.x() + 12, size.y() + 12, 52, 60)), materials.stone, middle);
    scene.add(withoutShadow(box(size.x() + 30, size.y() + 30, 20, 120)), plaster, at(0, 0, size.z() - 24) * middle);
    // Six sides and smooth normals, like the rounded corners of the game's houses.
    for (const float side : {-1.0F, 1.0F})
        scene.add(
            withoutShadow(lathe({{34, -12}, {26, 90}, {22, size.z() / 2}, {22, size.z() + 8}, {0, size.z() + 26}}, 6)),
            plaster, at(side * size.x() / 2, 6) * place);

    scene.add(withoutShadow(box(68, 18, 140, 70)), materials.wood, at(-0.2F * size.x(), 0, -8) * place);
    scene.add(withoutShadow(box(92, 28, 14, 90)), materials.stone, at(-0.2F * size.x(), 0, 132) * place);
    for (const Vec2& window : {Vec2(0.22F, 82), Vec2(0.22F, 222), Vec2(-0.2F, 222)}) {
        const Placement sill = at(window.x() * size.x(), 0, window.y()) * place;
        scene.add(withoutShadow(box(52, 10, 68, 70)), materials.wood, at(0, 0, -7) * sill);
        scene.add(panel(38, 54, 60), materials.window, at(0, -6) * sill);
    }
    for (int beam = -2; beam <= 2; ++beam)
        scene.add(withoutShadow(box(12, 60, 12)), materials.wood,
                  at(0.19F * beam * size.x(), 0, size.z() - 62) * place);
}

void addStall(Scene& scene, const Materials& materials) {
    const Mesh awning = sheet(6, 4, {260, 1}, [](float u, float v) {
        return Vec3(290 - 175 * (1 - v), 170 - 260 * u, 142 + 84 * v - 12 * std::sin(3.14F * v));
    });
    const Paint canvas{.colour = {1, 1, 1}, .pattern = patterns::stripes(), .tile = {52, 1}, .twoSided = true};
    scene.add(withShadow(awning, 0), canvas);
    scene.add(panel(260, 18, 60), canvas, at(115, 40, 124, -90));
    for (const float y : {-86.0F, 166.0F})
        scene.add(cylinder(4, 156, 5), materials.wood, at(118, y, -10));
    scene.add(box(64, 170, 62, 30), materials.wood, at(200, 60, -6));
    for (int pot = 0; pot < 4; ++pot)
        scene.add(urn(24 + 16 * chance(pot), 7), {mix(Vec3(0.75F, 0.36F, 0.2F), Vec3(0.2F, 0.55F, 0.6F), pot % 2)},
                  at(192, 40.0F * pot, 56));
    addLantern(scene, {135, -60, 108}, 10, {0.25F, 0.75F, 0.95F});
    scene.addLight({120, -70, 110}, {0.15F, 0.5F, 0.7F}, 130);
    scene.add(flat(120, 180, 20), {{1, 1, 1}, patterns::rug(), {120, 180}}, at(160, -150, 5.5F, 4));
    scene.add(urn(78, 7), {{0.72F, 0.42F, 0.26F}}, at(250, -190, -3));
}

} // namespace

Scene makeStreet() {
    Scene scene{.camera = {{-20, -500, 118}, 2, 3}};
    scene.environment.interior = false;
    scene.environment.weather = Weather::Rain;
    scene.environment.hour = 18.9F;
    const Materials materials;

    // Facets of three metres under smooth normals, so that normals from depth disagree with the stored ones.
    const Mesh facets = ground(6, 14, [](float u, float v) {
        return Vec3(1260 * u - 630, 2940 * v - 1000, 5 - 13 * chance(std::lround(6 * u), std::lround(14 * v)));
    });
    scene.add(refined(facets, 10), {{0.66F, 0.63F, 0.60F}, patterns::cobbles(), {130, 130}});
    scene.add(flat(16000, 16000, 1000), {{0.3F, 0.33F, 0.24F}}, at(0, 0, -14));

    addHouse(scene, materials, at(-290, -120, 0, 90), {440, 300, 350}, {0.90F, 0.76F, 0.56F});
    addHouse(scene, materials, at(-330, 380, 0, 84), {420, 300, 440}, {0.82F, 0.60F, 0.46F});
    addHouse(scene, materials, at(295, 20, 0, -90), {520, 300, 370}, {0.86F, 0.80F, 0.66F});
    addHouse(scene, materials, at(330, 520, 0, -82), {360, 300, 340}, {0.72F, 0.72F, 0.58F});
    addHouse(scene, materials, at(-120, 1500, 0, 8), {520, 300, 400}, {0.90F, 0.76F, 0.56F});
    const Placement tower = at(360, 1650, -14, 20);
    scene.add(box(250, 250, 760, 130), materials.plaster, tower);
    scene.add(panel(76, 108, 110), materials.window, at(0, -127, 610) * tower);
    scene.add(lathe({{0, 0}, {240, 0}, {240, 0}, {110, 70}, {0.1F, 210}}, 4), {{0.24F, 0.42F, 0.44F}},
              at(0, 0, 760, 45) * tower);

    scene.add(arch(170, 760, 90, 230), materials.stone, at(0, 820, 130));
    scene.add(withoutShadow(box(780, 110, 18, 130)), materials.plaster, at(0, 820, 360));
    for (const float side : {-1.0F, 1.0F})
        scene.add(box(210, 90, 144), materials.stone, at(side * 275, 820, -14));
    scene.add(rod({0, 780, 300}, {0, 780, 250}, 1.5F), iron);
    addLantern(scene, {0, 780, 232}, 19, {1, 0.62F, 0.26F});
    scene.addLight({0, 720, 210}, fireLight, 240);

    scene.add(rod({-300, 300, 310}, {-10, 330, 268}, 1.2F), iron);
    scene.add(rod({300, 360, 310}, {-10, 330, 268}, 1.2F), iron);
    for (const float x : {-150.0F, -10.0F, 130.0F})
        addLantern(scene, {x, 331 + x / 10, 250 + std::abs(x + 10) / 7}, 12, {1, x == -10 ? 0.6F : 0.24F, 0.12F});

    addStall(scene, materials);
    addBarrel(scene, materials.wood, at(-232, 10, -4));
    addBarrel(scene, materials.wood, at(-215, 190, -4));
    scene.add(box(62, 62, 62, 30), materials.wood, at(-250, 262, -5, 20));

    const Vec3 torch(-168, -70, 142);
    scene.add(lathe({{3.5F, -150}, {3, -22}, {9, -4}, {0, -4}}, 5), iron, Placement::translate(torch));
    addFire(scene, torch, 12);
    scene.emitters.push_back({Emitter::Kind::Smoke, torch + Vec3(0, 0, 26), 22, {0.2F, 0.2F, 0.21F}});
    scene.addLight(torch + Vec3(0, -10, 16), fireLight * 1.5F, 260);

    // Across the street and back, in eight seconds.
    addFigure(scene, {0.62F, 0.16F, 0.14F}, {}, [](double seconds) {
        return at(105, 0, -2) * at(-35, 120, 0, static_cast<float>(std::fmod(45 * seconds + 250, 360)));
    });
    addFigure(scene, {0.20F, 0.30F, 0.50F}, at(130, 640, -2, 120));
    return scene;
}

} // namespace harness
