#include "embedded/codec.hpp"
#include "harness/scene/sets/furnishings.hpp"
#include "tests/harness/scene/drawn.hpp"

#include <fmt/core.h>

#include <map>

namespace harness {
namespace {

constexpr int middlePixel = Drawn::middle;
const SceneFormat withMaterials{.materials = true};

/// By how many levels alpha is below 255.
int drop(const Drawn& drawn, int x = middlePixel, int y = middlePixel) {
    return 255 - static_cast<int>(std::lround(255 * drawn.colours[4 * (y * Drawn::side + x) + 3]));
}

Scene wallOf(Material material) {
    Scene scene = redWall();
    scene.props.front().paint.material = material;
    return scene;
}

Scene metalPaneBeforeWood(Finish finish, float alpha) {
    Scene scene = wallOf(Material::Wood);
    scene.add(panel(60, 60), madeOf(Material::Metal, shining({0, 1, 0}, finish, alpha)), at(0, 100, -30));
    return scene;
}

/// How many pixels carry each material.
std::map<Material, int> census(const Drawn& drawn) {
    std::map<Material, int> counts;
    for (int y = 0; y < Drawn::side; ++y)
        for (int x = y % 2; x < Drawn::side; x += 2)
            ++counts[static_cast<Material>(drop(drawn, x, y))];
    return counts;
}

TEST(SceneMaterials, TheirNumbersAreThoseOfTheSharedGlsl) {
    using enum Material;
    const std::map<std::string, Material> named{{"UNKNOWN", Unknown}, {"CLOTH", Cloth},       {"PLANT", Plant},
                                                {"SKIN", Skin},       {"EARTH", Earth},       {"WOOD", Wood},
                                                {"STONE", Stone},     {"POLISHED", Polished}, {"CERAMIC", Ceramic},
                                                {"GLASS", Glass},     {"METAL", Metal}};
    for (const auto& [name, material] : named)
        EXPECT_THAT(std::string(embedded::codec::text("src/material_code.glsl")),
                    testing::HasSubstr(fmt::format("MIRRORWIND_{} = {};", name, static_cast<int>(material))));
}

TEST(SceneMaterials, EverySecondPixelCarriesTheNumberWithAnyNormalsAndAntialiasing) {
    for (const NormalFormat normals : {NormalFormat::Oct24, NormalFormat::Rgb8, NormalFormat::Rgb16f}) {
        for (const int samples : {0, 4}) {
            const Drawn drawn(wallOf(Material::Ceramic), {.samples = samples, .normals = normals, .materials = true});
            for (int y = 0; y < Drawn::side; ++y)
                for (int x = 0; x < Drawn::side; ++x)
                    ASSERT_EQ(drop(drawn, x, y), (x + y) % 2 == 0 ? 8 : 0) << x << ", " << y;
        }
    }
}

TEST(SceneMaterials, UnaskedTheyLeaveAlphaAlone) {
    EXPECT_EQ(Drawn(wallOf(Material::Metal)).colours, Drawn(redWall()).colours);
    EXPECT_EQ(drop(Drawn(metalPaneBeforeWood(Finish::Cutout, 0.6F))), 102);
}

TEST(SceneMaterials, PropsThatAreDrawnTogetherKeepTheirOwn) {
    const Drawn drawn(metalPaneBeforeWood(Finish::Opaque, 1), withMaterials);
    EXPECT_EQ(drop(drawn), 10);
    EXPECT_EQ(drop(drawn, 0, 0), 5);
    EXPECT_EQ(drop(Drawn(redWall(), withMaterials)), 0);
}

TEST(SceneMaterials, ACutoutWritesItsOwnWhereItPasses) {
    EXPECT_EQ(drop(Drawn(metalPaneBeforeWood(Finish::Cutout, 0.6F), withMaterials)), 10);
    EXPECT_EQ(drop(Drawn(metalPaneBeforeWood(Finish::Cutout, 0.4F), withMaterials)), 5);
}

TEST(SceneMaterials, ABlendedThingWritesNoneAndDimsTheOneBehind) {
    const Drawn drawn(metalPaneBeforeWood(Finish::Blended, 0.2F), withMaterials);
    EXPECT_NEAR(drop(drawn, middlePixel + 1), 255 * 0.2 * 0.8, 1);
    EXPECT_EQ(drop(drawn) - drop(drawn, middlePixel + 1), 4);
}

TEST(SceneMaterials, HandsWriteTheirs) {
    Scene scene = wallOf(Material::Wood);
    scene.hands.push_back({panel(20, 20), madeOf(Material::Metal, {}), at(0, 40, -10)});
    EXPECT_EQ(drop(Drawn(scene, withMaterials)), 10);
}

TEST(SceneMaterials, TheyChangeNothingButAlpha) {
    for (const char* name : {"bedroom", "lane", "tavern", "still_life"}) {
        const Drawn plain(loadScene(name), {});
        const Drawn marked(loadScene(name), withMaterials);
        EXPECT_EQ(marked.normals, plain.normals) << name;
        EXPECT_EQ(marked.depths, plain.depths) << name;
        EXPECT_NE(marked.colours, plain.colours) << name;
        for (int y = 0; y < Drawn::side; ++y)
            for (int x = 0; x < Drawn::side; ++x)
                ASSERT_EQ(marked.colour(x, y), plain.colour(x, y)) << name;
    }
}

TEST(SceneMaterials, TheStillLifeShowsMetalAndGlazeOnWoodAndCloth) {
    std::map<Material, int> counts = census(Drawn(loadScene("still_life", {.fieldOfView = 90}), withMaterials));
    for (const Material material : {Material::Metal, Material::Ceramic, Material::Wood, Material::Cloth})
        EXPECT_GT(counts[material], 10) << static_cast<int>(material);
}

} // namespace
} // namespace harness
