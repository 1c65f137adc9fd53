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

/// The drops of the 2x2 pixels that hold this one: bottom left, bottom right, top left and top right.
using Drops = std::array<int, 4>;
Drops pattern(const Drawn& drawn, int x = middlePixel, int y = middlePixel) {
    x -= x % 2;
    y -= y % 2;
    return {drop(drawn, x, y), drop(drawn, x + 1, y), drop(drawn, x, y + 1), drop(drawn, x + 1, y + 1)};
}

constexpr Drops none{0, 0, 0, 0};
constexpr Drops cloth{2, 0, 0, 2};
constexpr Drops wood{2, 2, 0, 1};
constexpr Drops ceramic{0, 1, 2, 0};
constexpr Drops metal{0, 2, 2, 2};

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

/// How many squares of 2x2 pixels have each pattern.
std::map<Drops, int> census(const Drawn& drawn) {
    std::map<Drops, int> counts;
    for (int y = 0; y + 1 < Drawn::side; y += 2)
        for (int x = 0; x + 1 < Drawn::side; x += 2)
            ++counts[pattern(drawn, x, y)];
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

TEST(SceneMaterials, APatternRepeatsWithAnyNormalsAndAntialiasing) {
    for (const NormalFormat normals : {NormalFormat::Oct24, NormalFormat::Rgb8, NormalFormat::Rgb16f}) {
        for (const int samples : {0, 4}) {
            const Drawn drawn(wallOf(Material::Ceramic), {.samples = samples, .normals = normals, .materials = true});
            for (int y = 0; y < Drawn::side; ++y)
                for (int x = 0; x < Drawn::side; ++x)
                    ASSERT_EQ(drop(drawn, x, y), ceramic.at(x % 2 + 2 * (y % 2))) << x << ", " << y;
        }
    }
}

TEST(SceneMaterials, UnaskedTheyLeaveAlphaAlone) {
    EXPECT_EQ(Drawn(wallOf(Material::Metal)).colours, Drawn(redWall()).colours);
    EXPECT_EQ(drop(Drawn(metalPaneBeforeWood(Finish::Cutout, 0.6F))), 102);
}

TEST(SceneMaterials, PropsThatAreDrawnTogetherKeepTheirOwn) {
    const Drawn drawn(metalPaneBeforeWood(Finish::Opaque, 1), withMaterials);
    EXPECT_EQ(pattern(drawn), metal);
    EXPECT_EQ(pattern(drawn, 0, 0), wood);
    EXPECT_EQ(pattern(Drawn(redWall(), withMaterials)), none);
}

TEST(SceneMaterials, ACutoutWritesItsOwnWhereItPasses) {
    EXPECT_EQ(pattern(Drawn(metalPaneBeforeWood(Finish::Cutout, 0.6F), withMaterials)), metal);
    EXPECT_EQ(pattern(Drawn(metalPaneBeforeWood(Finish::Cutout, 0.4F), withMaterials)), wood);
}

TEST(SceneMaterials, ABlendedThingWritesNoneAndDimsTheOneBehind) {
    const Drawn drawn(metalPaneBeforeWood(Finish::Blended, 0.2F), withMaterials);
    for (std::size_t place = 0; place < wood.size(); ++place)
        EXPECT_NEAR(pattern(drawn).at(place), 255 * 0.2 * 0.8 + 0.8 * wood.at(place), 0.6);
}

TEST(SceneMaterials, HandsWriteTheirs) {
    Scene scene = wallOf(Material::Wood);
    scene.hands.push_back({panel(20, 20), madeOf(Material::Metal, {}), at(0, 40, -10)});
    EXPECT_EQ(pattern(Drawn(scene, withMaterials)), metal);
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
    std::map<Drops, int> counts = census(Drawn(loadScene("still_life", {.fieldOfView = 90}), withMaterials));
    for (const Drops& material : {metal, ceramic, wood, cloth})
        EXPECT_GT(counts[material], 5) << testing::PrintToString(material);
}

} // namespace
} // namespace harness
