#include "harness/scene/sets/furnishings.hpp"

#include <utility>

namespace harness {
namespace {

constexpr float roadHalfWidth = 190;
const Vec2 gazeboPlace(-40, 520);

float meadowHeight(float x, float y) {
    const float swell = 34 * noise(x / 520 + 9, y / 520 + 5) - 17;
    const float hills = 420 * noise(x / 1700 + 3, y / 1700 + 7);
    const float fromGazebo = (Vec2(x, y) - gazeboPlace).length();
    return swell * smoothstep(150, 600, fromGazebo) + hills * smoothstep(1200, 5000, fromGazebo);
}

float roadMiddle(float y) {
    return gazeboPlace.x() + 110 * std::sin((y - gazeboPlace.y()) / 800);
}

Placement onMeadow(float x, float y, float heading = 0) {
    return at(x, y, meadowHeight(x, y), heading);
}

/// The road and the grass are parts of one smooth surface, as in the game's terrain.
void addMeadow(Scene& scene, const patterns::Shared& grit) {
    Mesh grass = ground(90, 80, [](float u, float v) {
        const float y = 7000 * crowded(1.6F * v - 0.6F, 0.3F);
        const float x = 7000 * crowded(2 * u - 1, 0.3F) + roadMiddle(y);
        return Vec3(x, y, meadowHeight(x, y));
    });
    const auto fromRoad = [](const Vertex& vertex) {
        return std::abs(vertex.position.x() - roadMiddle(vertex.position.y()));
    };
    for (Vertex& vertex : grass.vertices) {
        const float patch = noise(vertex.position.x() / 170, vertex.position.y() / 170);
        const Vec3 green = mix(Vec3(0.19F, 0.22F, 0.10F), Vec3(0.28F, 0.28F, 0.12F), patch);
        const float verge = smoothstep(0.6F * roadHalfWidth, 1.1F * roadHalfWidth, fromRoad(vertex));
        vertex.colour = Vec4(mix(Vec3(0.44F, 0.30F, 0.17F), green, verge), 1);
    }
    Mesh road{grass.vertices};
    const std::vector<unsigned> corners = std::exchange(grass.indices, {});
    for (auto quad = corners.begin(); quad != corners.end(); quad += 6) {
        const float middle = (fromRoad(road.vertices[quad[0]]) + fromRoad(road.vertices[quad[1]])) / 2;
        std::vector<unsigned>& indices = middle < roadHalfWidth ? road.indices : grass.indices;
        indices.insert(indices.end(), quad, quad + 6);
    }
    scene.add(grass, madeOf(Material::Earth, {{1, 1, 1}, grit, {230, 230}}));
    scene.add(road, madeOf(Material::Stone, {{1, 1, 1}, patterns::flagstones(), {170, 170}}));
}

Paint foliage(const Vec3& colour, const patterns::Shared& pattern) {
    return {.colour = colour,
            .pattern = pattern,
            .finish = Finish::Cutout,
            .alphaLimit = 0.4F,
            .twoSided = true,
            .material = Material::Plant};
}

/// Cards, each made by `card`, turned evenly about the z axis.
Mesh whorl(int count, const std::function<Mesh(int index)>& card) {
    Mesh mesh;
    for (int index = 0; index < count; ++index)
        append(mesh, placed(card(index), at(0, 0, 0, 360.0F * index / count)));
    return mesh;
}

Mesh levelLeaf(float width) {
    return sheet(1, 1, {1, 1}, [=](float u, float v) { return Vec3(u - 0.5F, v - 0.5F, 0) * width; });
}

void addUndergrowth(Scene& scene, const Paint& leaves) {
    const Mesh tuft = whorl(3, [](int) {
        return sheet(1, 1, {1, 1}, [](float u, float v) { return Vec3(64 * u - 32, 4 + 8 * v, 54 * v - 3); });
    });
    const Mesh fern = whorl(9, [](int index) {
        return sheet(1, 4, {1, 1}, [=](float u, float v) {
            return Vec3(30 * u - 15, 66 * v, (70 + 25 * (index % 3)) * v * (1 - 0.7F * v));
        });
    });
    const Mesh weed = whorl(3, [](int index) { return placed(levelLeaf(46), at(14, 0, 12.0F + 8 * index)); });
    const std::array plants{std::pair(tuft, foliage({0.12F, 0.12F, 0.09F}, patterns::blades())),
                            std::pair(fern, foliage({0.17F, 0.21F, 0.07F}, patterns::frond())),
                            std::pair(weed, leaves)};
    for (int plant = 0; plant < 300; ++plant) {
        const float y = -380 + 2000 * chance(plant, 1) * chance(plant, 2);
        const float aside = roadHalfWidth + 10 + (y + 900) * chance(plant, 3) * chance(plant, 4);
        const auto& [mesh, paint] = plants[std::max(plant % 5 - 2, 0)];
        const float size = 0.6F + 0.6F * chance(plant, 5);
        scene.add(stretched(mesh, {size, size, size}), paint,
                  onMeadow(roadMiddle(y) + (plant % 2 == 0 ? aside : -aside), y, 47.0F * plant));
    }
}

void addLeafyTree(Scene& scene, const Paint& bark, const Paint& leaves, const Placement& place, int seed) {
    Mesh wood = lathe({{52, -20}, {36, 30}, {30, 110}, {24, 190}, {11, 290}, {0.1F, 380}}, 7);
    Mesh crown;
    for (int bough = 0; bough < 9; ++bough) {
        const Vec3 out(std::cos(2.4F * bough), std::sin(2.4F * bough), 0);
        const Vec3 fork(0, 0, 130 + 21.0F * bough);
        const Vec3 elbow = fork + out * (130 - 8.0F * bough) + Vec3(0, 0, 30 + 50 * chance(seed, bough));
        append(wood, rod(fork, elbow, 7 - 0.4F * bough));
        for (int twig = 0; twig < 4; ++twig) {
            const auto stray = [&](int axis) { return chance(9 * seed + bough, 3 * twig + axis); };
            const Vec3 tip = elbow + out * 30 + Vec3(110 * stray(0) - 55, 110 * stray(1) - 55, 80 * stray(2) - 10);
            append(wood, rod(elbow, tip, 1.6F));
            append(crown, placed(levelLeaf(66), tipped(24.0F * twig) * at(tip.x(), tip.y(), tip.z(), 70.0F * bough)));
        }
    }
    scene.add(wood, bark, place);
    scene.add(crown, leaves, place);
}

void addGazebo(Scene& scene, const Paint& stone) {
    const Placement place = onMeadow(gazeboPlace.x(), gazeboPlace.y(), 8);
    for (int side = 0; side < 4; ++side) {
        const Placement turned = at(0, 0, 0, 90.0F * side) * place;
        scene.add(box(52, 52, 110), stone, at(135, -135, -10) * turned);
        scene.add(box(34, 34, 110), stone, at(135, -135, 100) * turned);
        scene.add(arch(116, 306, 40, 140), stone, at(0, -135, 200) * turned);
    }
    scene.add(lathe({{0, 0}, {270, 0}, {270, 0}, {120, 50}, {0.1F, 130}}, 4), tinted(stone, {0.2F, 0.15F, 0.12F}),
              at(0, 0, 340, 45) * place);
    // A low arch beside it, whose top is seen from above.
    const Mesh hoop = stretched(ring(70, 13, 14), {1, 1, 2.4F});
    scene.add(hoop, stone, tipped(90) * onMeadow(270, 130, -25));

    const auto hang = [&](float side, const Vec3& shade, const Vec3& light) {
        const Vec3 position = Vec3(side * 150, -225, 135) * place;
        scene.add(rod(Vec3(side * 135, -140, 185) * place, position + Vec3(0, 0, 40), 2), iron);
        scene.add(rod(position, position + Vec3(0, 0, 40), 0.8F), iron);
        addLantern(scene, position, 17, shade);
        scene.addLight(position, light, 560);
    };
    hang(-1, {0.75F, 0.05F, 0.05F}, {1.7F, 1.1F, 0.65F});
    hang(1, {0.45F, 0.7F, 0.05F}, {1.3F, 1.3F, 0.6F});
}

} // namespace

Scene makeLane() {
    Scene scene{.camera = {{-40, -560, 125 + meadowHeight(-40, -560)}, 6, 8}};
    scene.environment.interior = false;
    scene.environment.weather = Weather::Rain;
    scene.environment.hour = 14;

    const patterns::Shared grit = patterns::grit();
    const Paint leaves = foliage({0.18F, 0.24F, 0.08F}, patterns::leaves());
    addMeadow(scene, grit);
    addUndergrowth(scene, leaves);
    addGazebo(scene, madeOf(Material::Stone, {{0.27F, 0.18F, 0.12F}, grit, {110, 110}}));
    int seed = 0;
    for (const Vec2& spot : {Vec2(-470, 120), Vec2(-760, 520), Vec2(-430, 900), Vec2(430, 760), Vec2(1300, 1900)}) {
        ++seed;
        addLeafyTree(scene, madeOf(Material::Plant, {{0.22F, 0.18F, 0.11F}, grit, {90, 90}}), leaves,
                     onMeadow(spot.x(), spot.y(), 80.0F * seed), seed);
    }
    scene.add(box(66, 66, 62), madeOf(Material::Wood, {{0.22F, 0.17F, 0.12F}, patterns::boards(), {90, 66}}),
              onMeadow(-290, -30, 20));
    scene.add(boulder(60, 3), madeOf(Material::Stone, {{0.3F, 0.26F, 0.18F}, grit, {90, 90}}), onMeadow(520, 260));
    addFigure(scene, {0.3F, 0.16F, 0.2F}, onMeadow(-10, 120, 190));
    return litPlainly(std::move(scene));
}

} // namespace harness
