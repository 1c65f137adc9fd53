#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

float landHeight(float x, float y) {
    const auto hill = [&](float middleX, float middleY, float radius) {
        return std::exp(-Vec2(x - middleX, y - middleY).length2() / (radius * radius));
    };
    const float rough = mottle(x / 16000 + 0.31F, y / 16000 + 0.17F, 16, 4);
    const float fromLake = Vec2(x / 2500, (y - 800) / 2300).length();
    const float hills = 330 * smoothstep(0.8F, 1.5F, fromLake) + 1050 * hill(-1900, 4100, 1150) +
                        620 * hill(2700, 3500, 1000) + 700 * hill(500, 5000, 1000) + 420 * hill(-3000, 2000, 900);
    const float shores = 215 * hill(-900, 100, 520) + 230 * hill(720, 1350, 430) + 190 * hill(900, -620, 400);
    return hills * (0.55F + 0.9F * rough) + shores * (0.8F + 0.4F * rough) - 130;
}

Placement onLand(float x, float y, float lift, float heading = 0) {
    return at(x, y, landHeight(x, y) + lift, heading);
}

void addLand(Scene& scene, const patterns::Shared& speckle) {
    Mesh land = ground(140, 130, [](float u, float v) {
        const float x = 7000 * crowded(2 * u - 1, 0.36F);
        const float y = 6200 * crowded(1.65F * v - 0.65F, 0.36F) + 300;
        return Vec3(x, y, landHeight(x, y));
    });
    for (Vertex& vertex : land.vertices) {
        const Vec3& point = vertex.position;
        const float patch = noise(point.x() / 260, point.y() / 260);
        const Vec3 grass = mix(Vec3(0.24F, 0.40F, 0.18F), Vec3(0.46F, 0.52F, 0.22F), patch);
        const Vec3 bed = mix(Vec3(0.10F, 0.18F, 0.20F), Vec3(0.62F, 0.54F, 0.40F), smoothstep(-110, 0, point.z()));
        const Vec3 low = mix(bed, grass, smoothstep(4, 34, point.z()));
        const float bare = smoothstep(0.2F, 0.4F, 1 - vertex.normal.z() + point.z() / 3500);
        vertex.colour = Vec4(mix(low, Vec3(0.50F, 0.46F, 0.45F), bare), 1);
    }
    scene.add(land, {{1, 1, 1}, speckle, {420, 420}});
}

void addMushroomTree(Scene& scene, const patterns::Shared& speckle, const Placement& place, float height) {
    const auto scaled = [&](const std::vector<Vec2>& profile) {
        return stretched(lathe(profile, height > 350 ? 20 : 10), {height, height, height});
    };
    const Vec2 tile(200 / height, 200 / height);
    Mesh stem =
        scaled({{0.13F, -0.1F}, {0.075F, 0.1F}, {0.05F, 0.35F}, {0.042F, 0.6F}, {0.055F, 0.8F}, {0.12F, 0.88F}});
    stem.solid.reset();
    scene.add(stem, {{0.80F, 0.72F, 0.56F}, speckle, tile}, place);
    scene.add(withoutShadow(scaled({{0.1F, 0.87F}, {0.3F, 0.87F}, {0.46F, 0.83F}})),
              {.colour = {0.7F, 0.55F, 0.4F}, .glow = {0.22F, 0.13F, 0.05F}}, place);
    scene.add(scaled({{0.46F, 0.83F}, {0.45F, 0.87F}, {0.36F, 0.95F}, {0.2F, 1.01F}, {0, 1.03F}}),
              {{0.86F, 0.36F, 0.20F}, speckle, tile}, place);
}

void addJetty(Scene& scene, const Paint& wood) {
    const Placement jetty = at(620, -330, 0, 38);
    scene.add(box(110, 560, 8), wood, at(0, 0, 42) * jetty);
    for (int index = 0; index < 4; ++index)
        for (const float side : {-1.0F, 1.0F})
            scene.add(cylinder(7, 220, 8), wood, at(side * 58, 270.0F - 170 * index, -140) * jetty);
    scene.add(cylinder(4, 170, 6), wood, at(58, 270, 50) * jetty);
    scene.add(rod({58, 270, 212}, {10, 290, 216}, 2.5F), wood, jetty);
    addLantern(scene, Vec3(16, 288, 192) * jetty, 14, {1, 0.66F, 0.28F});
    addBarrel(scene, wood, at(18, 90, 50) * jetty);

    const Placement boat = at(-110, 330, 0, 62);
    const Mesh hull = lathe({{0, -14}, {28, -6}, {42, 14}, {46, 32}, {46, 32}, {41, 32}, {41, 32}, {0, 16}}, 14);
    scene.add(stretched(hull, {1, 3, 1}), wood, boat);
    scene.add(rod({0, 20, 10}, {0, 20, 290}, 3.5F), wood, boat);
    const Mesh sail = sheet(6, 6, {}, [](float u, float v) {
        return Vec3(-22 * std::sin(3.1F * u) * (1 - v), 16 - 160 * u * (1 - 0.94F * v), 56 + 226 * v);
    });
    scene.add(sail, {.colour = {0.8F, 0.74F, 0.62F}, .glow = {0.3F, 0.24F, 0.15F}, .twoSided = true}, boat);
}

void addTower(Scene& scene) {
    const Paint stone{{0.88F, 0.80F, 0.70F}, patterns::masonry(), {190, 190}};
    const Placement place = onLand(680, 1330, -30);
    scene.add(lathe({{135, 0}, {112, 140}, {100, 300}, {96, 470}, {124, 510}, {124, 550}, {0, 550}}, 14), stone, place);
    scene.add(cylinder(74, 90), glowing({1, 0.78F, 0.42F}, patterns::panes(), {58, 90}), at(0, 0, 550) * place);
    scene.add(lathe({{0, 0}, {118, 0}, {118, 0}, {58, 52}, {18, 120}, {0.1F, 190}}, 14), {{0.18F, 0.46F, 0.48F}},
              at(0, 0, 636) * place);
}

} // namespace

Scene makeLake() {
    Scene scene{.camera = {{0, -900, 150}, 0, 1}};
    scene.environment.interior = false;
    scene.environment.hour = 17.1F;
    scene.environment.waterHeight = -1; // As the engine has it out of doors.

    const patterns::Shared speckle = patterns::speckle();
    addLand(scene, speckle);
    addJetty(scene, {{0.62F, 0.46F, 0.32F}, patterns::planks(), {110, 220}});
    addTower(scene);
    addMushroomTree(scene, speckle, tipped(7) * onLand(-700, 150, 0, 70), 560);
    addMushroomTree(scene, speckle, tipped(-9) * onLand(-980, 380, 0, 60), 400);
    addMushroomTree(scene, speckle, tipped(14) * onLand(-590, -40, 0, 80), 170);
    addMushroomTree(scene, speckle, tipped(8) * onLand(930, 1260, 0, 90), 330);
    for (int tree = 0; tree < 12; ++tree) {
        const float angle = 0.42F * (tree / 2.0F - 2.9F + chance(tree));
        addMushroomTree(scene, speckle,
                        tipped(6) * onLand(2900 * std::sin(angle), 800 + 2650 * std::cos(angle), 0, 99.0F * tree),
                        200 + 140 * chance(tree, 1));
    }

    int seed = 0;
    for (const Vec3& rock : {Vec3(-380, -130, 56), Vec3(-300, -190, 26), Vec3(-470, -250, 40), Vec3(400, 1120, 80),
                             Vec3(250, 800, 44), Vec3(-520, 420, 70)})
        scene.add(boulder(rock.z(), ++seed), {{0.60F, 0.57F, 0.54F}, speckle, {150, 150}}, at(rock.x(), rock.y(), 6));
    for (int reed = 0; reed < 26; ++reed) {
        const Vec3 root(-440 + 170 * chance(reed, 2), -400 + 110 * chance(reed, 3), -120);
        const Vec3 tip = root + Vec3(50 * chance(reed, 4) - 20, 0, 170 + 55 * chance(reed, 5));
        scene.add(rod(root, tip, 1.1F), {{0.42F, 0.50F, 0.20F}});
        scene.add(rod(mix(root, tip, 0.91F), mix(root, tip, 0.98F), 2.3F), {{0.40F, 0.24F, 0.13F}});
    }
    return scene;
}

} // namespace harness
