#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

Paint glass(const Vec3& colour, float alpha) {
    return {.colour = colour, .glow = colour * 0.2F, .finish = Finish::Blended, .alpha = alpha};
}

void addBottle(Scene& scene, const Vec3& colour, const Placement& place) {
    scene.add(lathe({{5, 0}, {6, 4}, {6, 16}, {2.2F, 23}, {2, 31}, {0, 31}}, 7), glass(colour, 0.75F), place);
}

void addRoom(Scene& scene, const Paint& wood) {
    const Paint plaster = madeOf(Material::Stone, {{0.88F, 0.78F, 0.62F}, patterns::plaster(), {200, 200}});
    const Paint beam = tinted(wood, {0.42F, 0.28F, 0.18F});
    Paint boards = tinted(wood, {0.44F, 0.31F, 0.22F});
    boards.tile = {120, 300};
    scene.add(flat(900, 1100, 13), boards);
    scene.add(flat(900, 1100, 45), beam, tipped(180) * at(0, 0, 270));
    scene.add(panel(900, 270, 22), plaster, at(0, 400));
    scene.add(panel(900, 270, 90), plaster, at(0, -550, 0, 180));
    for (const float side : {-1.0F, 1.0F}) {
        scene.add(panel(1100, 270, 28), plaster, at(side * 450, 0, 0, side * -90));
        for (const float y : {-140.0F, 130.0F, 390.0F})
            scene.add(box(26, 30, 270), beam, at(side * 440, y));
        scene.add(box(24, 24, 244), beam, at(side * 150, 392));
    }
    for (const float y : {-140.0F, 130.0F, 390.0F})
        scene.add(box(900, 26, 26), beam, at(0, y, 244));

    const Paint night = madeOf(Material::Glass, glowing({0.36F, 0.62F, 1.0F}, patterns::panes(), {25, 33}));
    for (const Placement& window : {at(-447, 260, 105, 90), at(-290, 397, 105)}) {
        scene.add(withoutShadow(box(92, 8, 116, 60)), beam, at(0, 0, -8) * window);
        scene.add(panel(75, 99, 99), night, at(0, -5) * window);
    }
    scene.addLight({-340, 280, 160}, {0.14F, 0.34F, 0.72F}, 230);

    const Paint stone = madeOf(Material::Stone, {{0.66F, 0.62F, 0.58F}, patterns::masonry(), {110, 110}});
    scene.add(arch(56, 200, 70, 226), stone, at(0, 366, 44));
    for (const float side : {-1.0F, 1.0F})
        scene.add(box(44, 70, 44), stone, at(side * 78, 366));
    scene.add(panel(112, 100, 20), tinted(stone, {0.5F, 0.3F, 0.2F}), at(0, 396));
    scene.add(box(220, 90, 10), beam, at(0, 360, 122));
    scene.add(rod({-40, 350, 7}, {36, 366, 9}, 7), madeOf(Material::Wood, glowing({0.8F, 0.25F, 0.06F})));
    for (const float x : {-20.0F, 16.0F})
        addFire(scene, {x, 352, 22}, 22);
    scene.addLight({0, 300, 60}, fireLight * 1.7F, 240);
    scene.add(flat(210, 130, 13), madeOf(Material::Cloth, {{1, 1, 1}, patterns::rug(), {210, 130}}),
              at(-130, 150, 1.5F, 12));
}

void addTable(Scene& scene, const Paint& wood) {
    const Placement table = at(-215, -30);
    scene.add(cylinder(66, 7, 9), wood, at(0, 0, 56) * table);
    scene.add(lathe({{30, 0}, {9, 12}, {8, 56}}, 6), wood, table);
    for (const float heading : {20.0F, 150.0F, 280.0F})
        scene.add(lathe({{16, 0}, {8, 14}, {18, 32}, {18, 37}, {0, 38}}, 7), wood,
                  at(98, 0) * at(0, 0, 0, heading) * table);
    addBottle(scene, {0.2F, 0.8F, 0.4F}, at(26, -14, 63) * table);
    scene.add(urn(24, 7), madeOf(Material::Ceramic, {{0.7F, 0.4F, 0.25F}}), at(-30, -20, 63) * table);
    addCandle(scene, Vec3(-4, 10, 63) * table);
    scene.addLight(Vec3(0, 0, 110) * table, fireLight * 1.2F, 200);
}

void addBar(Scene& scene, const Paint& wood) {
    scene.add(box(56, 280, 70, 24), wood, at(250, 170));
    scene.add(box(76, 300, 7, 30), tinted(wood, {0.8F, 0.6F, 0.4F}), at(250, 170, 70));
    scene.add(box(210, 28, 5), wood, at(300, 385, 140));
    for (int bottle = 0; bottle < 6; ++bottle)
        addBottle(scene, {chance(bottle, 5), 0.3F + 0.5F * chance(bottle, 6), chance(bottle, 7)},
                  bottle < 4 ? at(225.0F + 42 * bottle, 382, 145) : at(240, 70.0F * bottle - 220, 77));
    addFigure(scene, {0.22F, 0.42F, 0.32F}, at(330, 190, 0, 110));
    addBarrel(scene, wood, at(385, -30));
    addBarrel(scene, wood, at(-385, 335));

    // A screen with glass that writes depth below, glass that does not above, and a lattice beside them.
    const Placement screen = at(205, -10, 0, -25);
    scene.add(panel(70, 80), glass({0.2F, 0.75F, 0.8F}, 0.6F), at(0, 0, 4) * screen);
    scene.add(panel(70, 56), glass({0.95F, 0.7F, 0.3F}, 0.3F), at(0, 0, 84) * screen);
    scene.add(panel(70, 136),
              {.colour = wood.colour,
               .pattern = patterns::lattice(),
               .tile = {17, 17},
               .finish = Finish::Cutout,
               .material = Material::Wood},
              at(72, 0, 4) * screen);
    for (const float x : {-36.0F, 36.0F, 108.0F})
        scene.add(cylinder(3, 148, 6), wood, at(x, 0) * screen);
}

void addHands(Scene& scene) {
    const Motion sway = [](double seconds) { return at(0, 0, static_cast<float>(0.5 * std::sin(2 * seconds))); };
    const auto add = [&](const Mesh& mesh, const Paint& paint, const Placement& place) {
        scene.hands.push_back({mesh, paint, place, sway});
    };
    const Paint skin = madeOf(Material::Skin, {{0.85F, 0.62F, 0.48F}});
    const Placement grip = tipped(-44) * at(25, 54, -19, 14);
    add(lathe({{2.3F, 0}, {2.7F, 6}, {3.6F, 30}}, 8), skin, tipped(112) * at(25.6F, 52, -19.6F, 24));
    add(lathe({{3.2F, 7}, {3.4F, 9}, {4.4F, 30}}, 8), madeOf(Material::Cloth, {{0.36F, 0.22F, 0.14F}}),
        tipped(112) * at(25.6F, 52, -19.6F, 24));
    for (int finger = 0; finger < 4; ++finger)
        add(ring(1.7F, 1.05F, 8), skin, at(0, 0, 1.6F * finger - 2.6F) * grip);
    add(stretched(ball(1, 8), {5, 1, 0.9F}), brass, at(0, 0, 4) * grip);
    add(stretched(lathe({{1.9F, 4}, {1.7F, 24}, {0.01F, 31}}, 4), {1, 0.3F, 1}),
        {.colour = {0.8F, 0.86F, 0.95F}, .glow = {0.1F, 0.12F, 0.16F}, .material = Material::Metal}, grip);
}

} // namespace

Scene makeTavern() {
    Scene scene{.camera = {{10, -350, 120}, -1, 7}};
    scene.environment.ambientColour = {0.46F, 0.41F, 0.42F};
    scene.environment.sunColour = {0.04F, 0.04F, 0.04F};
    scene.environment.fogColour = {0.16F, 0.11F, 0.08F};
    scene.environment.fogNear = 300;
    scene.environment.fogFar = 4000;

    const Paint wood = madeOf(Material::Wood, {{0.66F, 0.46F, 0.29F}, patterns::planks(), {70, 160}});
    addRoom(scene, wood);
    addTable(scene, wood);
    addBar(scene, wood);
    addHands(scene);

    for (const Vec3& lantern : {Vec3(230, 130, 196), Vec3(40, -290, 215)}) {
        scene.add(rod(lantern, lantern + Vec3(0, 0, 60), 1), iron);
        addLantern(scene, lantern, 14, {1, 0.62F, 0.26F});
        scene.addLight(lantern - Vec3(0, 0, 15), {1.3F, 0.96F, 0.58F}, 290);
    }
    scene.add(urn(44, 7), brass, at(-80, -70));
    scene.emitters.push_back({Emitter::Kind::Smoke, {-80, -70, 48}, 20, {0.62F, 0.58F, 0.56F}});

    addFigure(scene, {0.30F, 0.44F, 0.85F}, {}, [](double seconds) {
        return at(85, 0) * at(50, 130, 0, static_cast<float>(std::fmod(55 * seconds + 60, 360)));
    });
    return scene;
}

} // namespace harness
