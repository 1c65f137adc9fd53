// How each material looks when `mirrorwind play` sends it.

#include "tests/pack/studio.hpp"

#include <set>

namespace harness {
namespace {

Paint plain(Material material, const Vec3& colour = {0.25F, 0.25F, 0.25F}) {
    return madeOf(material, glowing(colour));
}

Shot withMaterials(const std::map<std::string, std::string>& settings = {}) {
    Shot shot = packShot(settings);
    shot.chain.materials = true;
    return shot;
}

/// A wall that runs away on the right, and a white one across the end for it to reflect.
Scene corner(const Paint& side, Scene scene = floorScene({0, 0, 0})) {
    scene.environment.ambientColour = {0.4F, 0.4F, 0.4F};
    scene.add(panel(900, 400, 300), side, at(200, -50, 0, -90));
    scene.add(panel(1400, 500, 350), glowing({0.7F, 0.7F, 0.7F}), at(0, 400));
    return scene;
}
const Vec3 onSide(200, 0, 130);

class Materials : public Studio {
protected:
    double gainAt(const Vec3& point, const Scene& scene, const Shot& shot = withMaterials()) {
        const auto [x, y] = pixelOf(point, scene, shot);
        return levelAt(draw(scene, shot), x, y) - levelAt(drawWithoutEffect(scene, shot), x, y);
    }
};

TEST_F(Materials, ShinyWallsReflectAndMattOnesDoNot) {
    for (const Material shiny : {Material::Polished, Material::Ceramic, Material::Glass, Material::Metal})
        EXPECT_GT(gainAt(onSide, corner(plain(shiny))), 30) << static_cast<int>(shiny);
    for (const Material matt : {Material::Unknown, Material::Cloth, Material::Wood, Material::Stone})
        EXPECT_EQ(gainAt(onSide, corner(plain(matt))), 0) << static_cast<int>(matt);
    EXPECT_EQ(gainAt(onSide, corner(plain(Material::Metal)), withMaterials({{"uMaterials", "0"}})), 0);
}

TEST_F(Materials, MetalColoursItsReflectionAndGlazeDoesNot) {
    const auto blueOverRedGain = [&](Material material) {
        const Scene scene = corner(plain(material, {0.3F, 0.12F, 0.02F}));
        const auto [x, y] = pixelOf(onSide, scene);
        const Image before = drawWithoutEffect(scene, withMaterials());
        const Image reflecting = draw(scene, withMaterials());
        const std::size_t red = 3 * static_cast<std::size_t>(y * before.width + x);
        return static_cast<double>(reflecting.rgb[red + 2] - before.rgb[red + 2]) /
               (reflecting.rgb[red] - before.rgb[red]);
    };
    EXPECT_LT(blueOverRedGain(Material::Metal), 0.4);
    EXPECT_GT(blueOverRedGain(Material::Ceramic), 0.9);
}

TEST_F(Materials, AGreyRugStaysMattWhereAnUnknownFloorIsGuessedToShine) {
    const auto gainOnRug = [&](Material material) {
        Scene scene = corner(plain(Material::Stone));
        scene.add(flat(300, 500, 50), plain(material), at(0, 0, 1));
        return gainAt({0, 0, 1}, scene);
    };
    EXPECT_EQ(gainOnRug(Material::Cloth), 0);
    EXPECT_GT(gainOnRug(Material::Unknown), 30);
    EXPECT_GT(gainOnRug(Material::Wood), 15);
}

TEST_F(Materials, TheFloorsSettingAlsoTurnsOffAPolishedFloor) {
    Scene scene = corner(plain(Material::Stone));
    scene.add(flat(300, 500, 50), plain(Material::Polished), at(0, 0, 1));
    EXPECT_EQ(gainAt({0, 0, 1}, scene, withMaterials({{"uFloors", "0"}})), 0);
    EXPECT_GT(gainAt({0, 0, 1}, scene, withMaterials({{"uMaterials", "0"}})), 15) << "it is still a floor";
}

TEST_F(Materials, RainMakesStoneAndWoodGleamAndOnlyDarkensClothAndLeaves) {
    const auto gainInRain = [&](Material material) {
        return gainAt(onSide, corner(plain(material), groundScene(Weather::Rain)));
    };
    const double damp = gainInRain(Material::Cloth);
    EXPECT_LT(damp, -4);
    EXPECT_EQ(gainInRain(Material::Plant), damp);
    EXPECT_GT(gainInRain(Material::Stone), damp + 3);
    EXPECT_GT(gainInRain(Material::Wood), damp + 3);
}

TEST_F(Materials, ABladeInTheHandsCatchesALamp) {
    const auto gainOnBlade = [&](Material material) {
        Scene scene = floorScene({0, 0, 0});
        scene.camera.pitch = 0;
        scene.addLight({0, -560, 130}, {1, 1, 1}, 300);
        scene.hands.push_back({panel(16, 16, 16), plain(material), at(0, 35, -8)});
        return gainAt({0, 0, 130}, scene);
    };
    EXPECT_GT(gainOnBlade(Material::Metal), 30);
    EXPECT_EQ(gainOnBlade(Material::Skin), 0);
}

TEST_F(Materials, TheirViewGivesEachItsOwnColourAndShowsNoChessboard) {
    std::set<std::array<std::uint8_t, 3>> colours;
    for (int number = 0; number <= static_cast<int>(Material::Metal); ++number) {
        const Scene scene = corner(plain(static_cast<Material>(number)));
        const Image picture = draw(scene, withMaterials({{"uView", "5"}}));
        const auto [x, y] = pixelOf(onSide, scene);
        const std::uint8_t* levels = &picture.rgb[3 * static_cast<std::size_t>(y * picture.width + x)];
        colours.insert({levels[0], levels[1], levels[2]});
        EXPECT_EQ(levelAt(picture, x, y), levelAt(picture, x + 1, y)) << number;
    }
    EXPECT_EQ(colours.size(), 11U);
}

} // namespace
} // namespace harness
