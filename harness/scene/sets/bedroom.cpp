#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

void addBedroomWalls(Scene& scene, const Paint& timber) {
    constexpr float height = 236;
    const Paint boards = tinted(timber, {0.52F, 0.42F, 0.25F});
    scene.add(flat(600, 800, 16), boards);
    scene.add(flat(600, 800, 50), timber, tipped(180) * at(0, 0, height));
    for (const float side : {-1.0F, 1.0F}) {
        scene.add(panel(800, height, 30), boards, at(side * 300, 0, 0, side * -90));
        scene.add(panel(600, height, 30), tinted(timber, {0.42F, 0.28F, 0.18F}), at(0, side * 400, 0, 90 - side * 90));
        for (const float y : {-140.0F, 130.0F, 385.0F}) {
            scene.add(box(28, 28, height), timber, at(side * 286, y));
            scene.add(rod({side * 280, y, 160}, {side * 220, y, 222}, 7), timber);
        }
    }
    for (const float y : {-140.0F, 130.0F, 385.0F})
        scene.add(box(600, 24, 20), timber, at(0, y, height - 20));
    scene.add(cylinder(17, height, 7), tinted(timber, {0.2F, 0.16F, 0.12F}), at(-112, -235));

    const Paint window = madeOf(Material::Glass, glowing({0.17F, 0.27F, 0.30F}, patterns::panes(), {18, 22}));
    for (int bay = -2; bay <= 1; ++bay)
        scene.add(panel(72, 66, 80), window, at(84.0F * bay + 30, 398, 96));
    scene.add(box(360, 24, 7), timber, at(-12, 390, 86));
}

void addBed(Scene& scene, const Paint& timber, const Paint& cloth) {
    const Placement bed = at(150, -95, 0, -6);
    // Few facets under smooth normals. It is nearly level on top, and hangs over the frame.
    const Mesh spread = sheet(8, 10, {124, 190}, [](float u, float v) {
        const float edge = std::pow(2 * u - 1, 8.0F) + std::pow(2 * v - 1, 10.0F);
        const float bulge = 6 * std::sin(osg::PIf * u) * std::sin(osg::PIf * v) + 3 * noise(4 * u, 5 * v);
        return Vec3(124 * u - 62, 190 * v - 95, 51 + bulge - 16 * std::min(edge, 1.0F));
    });
    scene.add(spread, cloth, bed);
    scene.add(stretched(ball(10, 10), {3.6F, 2, 0.7F}), madeOf(Material::Cloth, {{0.5F, 0.42F, 0.3F}}),
              at(0, 66, 58) * bed);
    const Paint frame = tinted(timber, {0.2F, 0.15F, 0.09F});
    scene.add(box(126, 192, 18), frame, at(0, 0, 18) * bed);
    for (const float y : {-98.0F, 98.0F}) {
        for (const float x : {-64.0F, 64.0F})
            scene.add(lathe({{5, 0}, {3.5F, 14}, {5.5F, 34}, {4, 66}, {6, 72}, {0, 76}}, 6), frame, at(x, y) * bed);
        scene.add(rod({-64, y, 64}, {64, y, 64}, 2.4F), frame, bed);
    }
}

/// With its top at `size.z()`.
void addFourLegged(Scene& scene, const Paint& timber, const Vec3& size, const Placement& place) {
    scene.add(box(size.x(), size.y(), 5, 20), timber, at(0, 0, size.z() - 5) * place);
    for (const float x : {-0.4F, 0.4F})
        for (const float y : {-0.4F, 0.4F})
            scene.add(cylinder(3, size.z() - 5, 5), timber, at(x * size.x(), y * size.y()) * place);
}

void addWares(Scene& scene, const Paint& timber) {
    const Placement table = at(-150, 90, 0, 14);
    addFourLegged(scene, timber, {130, 80, 60}, table);
    addFourLegged(scene, timber, {36, 36, 32}, at(-52, 110, 0, 30));
    addFourLegged(scene, timber, {36, 36, 32}, at(-140, 5, 0, -12));
    for (int ware = 0; ware < 6; ++ware)
        scene.add(urn(10 + 18 * chance(ware, 4), 7),
                  madeOf(Material::Ceramic, {mix(Vec3(0.5F, 0.26F, 0.14F), Vec3(0.16F, 0.34F, 0.3F), ware % 2)}),
                  at(20.0F * ware - 50, 50 * chance(ware, 5) - 15, 60) * table);
    scene.add(lathe({{0, 0}, {8, 0}, {14, 4}, {14, 4}, {0, 1.5F}}, 10), madeOf(Material::Metal, {{0.5F, 0.5F, 0.46F}}),
              at(30, -24, 60) * table);
    addCandle(scene, Vec3(-16, -26, 60) * table);

    addBarrel(scene, timber, at(240, 330));
    addBarrel(scene, timber, at(-245, 300));
    scene.add(box(70, 44, 40), timber, at(235, 190, 0, 80));
    scene.add(urn(58, 8), madeOf(Material::Ceramic, {{0.42F, 0.3F, 0.18F}}), at(175, 355));
}

} // namespace

Scene makeBedroom() {
    Scene scene{.camera = {{0, -360, 120}, 3, 12}};
    scene.environment.ambientColour = {0.35F, 0.33F, 0.3F};
    scene.environment.sunColour = {0.14F, 0.12F, 0.09F};
    scene.environment.fogColour = {0.04F, 0.03F, 0.02F};

    const Paint timber = madeOf(Material::Wood, {{0.33F, 0.24F, 0.15F}, patterns::boards(), {170, 110}});
    const Paint cloth = madeOf(Material::Cloth, {{0.7F, 0.8F, 0.8F}, patterns::brocade(), {70, 70}});
    addBedroomWalls(scene, timber);
    addBed(scene, timber, cloth);
    addWares(scene, timber);
    addFigure(scene, {0.26F, 0.3F, 0.2F}, at(70, 190, 0, 170));

    Mesh rug = ground(24, 4, [](float u, float v) {
        return Vec3(std::sin(fullTurn * u), std::cos(fullTurn * u), 0) * (1 + 71 * v) + Vec3(0, 0, 1);
    });
    for (Vertex& vertex : rug.vertices)
        vertex.colour = vertex.position.length() > 70 ? Vec4(0.4F, 0.7F, 0.5F, 1) : vertex.colour;
    scene.add(rug, cloth, at(-8, -105));
    scene.add(flat(110, 130, 20), madeOf(Material::Cloth, {{0.5F, 0.36F, 0.3F}, patterns::rug(), {110, 130}}),
              at(130, 280, 1, 4));

    const auto hang = [&](const Vec3& position, const Vec3& shade, const Vec3& light) {
        scene.add(rod(position, {position.x(), position.y(), 236}, 0.7F), iron);
        addLantern(scene, position, 15, shade);
        scene.addLight(position, light, 260);
    };
    hang({150, 130, 160}, {0.75F, 0.05F, 0.1F}, {1.0F, 0.62F, 0.42F});
    hang({-110, 130, 150}, {0.7F, 0.5F, 0.12F}, {0.9F, 0.8F, 0.42F});
    hang({110, -250, 190}, {0.7F, 0.5F, 0.12F}, {0.7F, 0.56F, 0.36F}); // Off the screen.
    return litPlainly(std::move(scene));
}

} // namespace harness
