#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

constexpr float nave = 290;  // From the middle to the columns.
constexpr float aisle = 620; // From the middle to the walls.
constexpr float bay = 340;
constexpr float columnHeight = 340;
constexpr float ceiling = 720;
constexpr float farWall = 1320;

void addWalls(Scene& scene, const Paint& wall) {
    scene.add(panel(2 * aisle, ceiling, 32), wall, at(0, farWall));
    scene.add(panel(2 * aisle, ceiling, 120), wall, at(0, -900, 0, 180));
    scene.add(flat(2 * aisle, 2220, 110), tinted(wall, {0.4F, 0.4F, 0.5F}), tipped(180) * at(0, 210, ceiling));
    const Paint moonlit = glowing({0.52F, 0.80F, 1.0F}, patterns::panes(), {30, 45});
    for (const float side : {-1.0F, 1.0F}) {
        scene.add(panel(2220, ceiling, 45), wall, at(side * aisle, 210, 0, side * -90));
        for (int index = -1; index < 4; ++index)
            scene.add(panel(90, 225, 300), moonlit, at(side * (aisle - 3), (index + 0.5F) * bay, 90, side * -90));
        scene.add(panel(60, 270, 300), moonlit, at(side * 195, farWall - 3, 110));
        scene.addLight({side * (aisle - 130), 330, 240}, {0.22F, 0.46F, 0.80F}, 480);
    }
    Paint rose = glowing({1.1F, 1.1F, 1.1F}, patterns::stainedGlass(), {290, 290});
    rose.finish = Finish::Cutout;
    scene.add(panel(290, 290, 300), rose, at(0, farWall - 4, 215));
    scene.add(ring(146, 11), wall, tipped(90) * at(0, farWall - 6, 360));
    scene.addLight({0, farWall - 190, 330}, {0.55F, 0.62F, 0.85F}, 460);
}

void addArcade(Scene& scene, const Paint& wall) {
    const Paint marble{{0.92F, 0.85F, 0.74F}, patterns::speckle(), {160, 260}};
    Paint banner{{0.8F, 0.8F, 0.8F}, patterns::banner(), {76, 190}, {0.55F, 0.5F, 0.4F}};
    banner.finish = Finish::Cutout;
    banner.twoSided = true;
    const Mesh cloth = sheet(
        8, 5, {76, 190}, [](float u, float v) { return Vec3(76 * u - 38, 4 * std::sin(9 * u) * (1 - v), 190 * v); });

    for (int index = -1; index < 4; ++index) {
        const float y = index * bay;
        scene.add(arch(nave - 36, 2 * nave, 50, ceiling - columnHeight), wall, at(0, y, columnHeight));
        for (const float side : {-1.0F, 1.0F}) {
            addColumn(scene, marble, side * nave, y, 30, columnHeight);
            scene.add(arch(bay / 2 - 34, bay, 60, ceiling - columnHeight), wall,
                      at(side * nave, y + bay / 2, columnHeight, 90));
            if (index == 1 || index == 3) {
                scene.add(cloth, banner, at(side * (nave - 82), y, 135));
                scene.add(rod({side * nave, y, 326}, {side * (nave - 130), y, 326}, 2.5F), brass);
            }
        }
    }
}

void addShrine(Scene& scene, const Paint& wall) {
    for (int step = 0; step < 3; ++step)
        scene.add(box(460 - 80 * step, 380 - 80 * step, 14), wall, at(0, 1050, 14 * step));
    scene.add(lathe({{44, 0}, {40, 12}, {18, 26}, {14, 56}, {28, 70}, {0, 70}}, 14), brass, at(0, 1030, 42));
    scene.add(ball(26), glowing({0.62F, 1, 0.92F}), at(0, 1030, 176));
    scene.emitters.push_back({Emitter::Kind::Halo, {0, 990, 176}, 130, {0.1F, 0.42F, 0.40F}});
    for (int hoop = 0; hoop < 3; ++hoop)
        scene.add(ring(64 - 7 * hoop, 3), brass, tipped(90 - 30 * hoop) * at(0, 1030, 176, 55 * hoop));
    scene.addLight({0, 930, 170}, {0.2F, 0.7F, 0.62F}, 220);
}

void addCandleStand(Scene& scene, float x, float y) {
    scene.add(lathe({{18, 0}, {6, 7}, {2.2F, 16}, {2.2F, 70}, {4.5F, 75}, {2.2F, 80}, {2.2F, 142}}, 8), brass,
              at(x, y));
    scene.props.back().mesh.solid.reset();
    addCandle(scene, {x, y, 142});
    for (const float side : {-1.0F, 1.0F}) {
        scene.add(rod({x, y, 112}, {x + side * 22, y, 131}, 1.6F), brass);
        addCandle(scene, {x + side * 22, y, 130});
    }
}

} // namespace

Scene makeHall() {
    Scene scene{.camera = {{-50, -470, 105}, 3, 1}};
    scene.environment.ambientColour = {0.29F, 0.31F, 0.42F};
    scene.environment.sunColour = {0.05F, 0.06F, 0.08F};
    scene.environment.towardsSun = {-0.3F, -0.5F, 0.81F};
    scene.environment.fogColour = {0.10F, 0.16F, 0.26F};
    scene.environment.fogNear = 500;
    scene.environment.fogFar = 5200;

    const Paint wall{{0.76F, 0.70F, 0.64F}, patterns::masonry(), {170, 170}};
    scene.add(flat(2 * aisle, 2220, 20), {{1, 1, 1}, patterns::marbleTiles(), {206.67F, 206.67F}}, at(0, 210));
    addWalls(scene, wall);
    addArcade(scene, wall);
    addShrine(scene, wall);

    for (const float side : {-1.0F, 1.0F}) {
        scene.add(lathe({{24, 0}, {20, 6}, {7, 16}, {6, 48}, {22, 60}, {32, 78}, {0, 72}}, 12), brass,
                  at(side * 190, 520));
        addFire(scene, {side * 190, 520, 86}, 24);
        scene.addLight({side * 185, 490, 135}, fireLight * 1.5F, 340);
        addCandleStand(scene, side * 215, -100 + 20 * side);
        scene.addLight({side * 170, -150 + 20 * side, 175}, fireLight * 1.3F, 300);
        scene.add(urn(96), {{0.16F, 0.56F, 0.62F}}, at(side * 440, -10));
        for (int post = 0; post < 6; ++post)
            scene.add(rod({side * (90 + 32 * post), 790, 0}, {side * (90 + 32 * post), 790, 66}, 2.4F), brass);
        scene.add(rod({side * 84, 790, 66}, {side * 256, 790, 66}, 3), brass);
    }
    return scene;
}

} // namespace harness
