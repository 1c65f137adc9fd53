#include "harness/render/render.hpp"
#include "harness/scene/scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

namespace harness {
namespace {

Shot small(const std::string& scene) {
    return {.scene = scene, .width = 96, .height = 54, .frames = 1};
}

Shot zebra(const std::string& scene) {
    Shot shot = small(scene);
    shot.chain = {{MIRRORWIND_SOURCE_DIR "/postprocessing"}, {"mirrorwind_zebra"}};
    return shot;
}

TEST(Shot, ItsMotionEndsAtTheCameraAndTimeThatItNames) {
    const Shot shot{.frames = 4, .turn = 2, .move = {1, 0, 0}, .time = 10, .timeStep = 0.5};
    const Pose camera{{100, 0, 0}, 90, 5};
    EXPECT_EQ(momentOf(shot, camera, 3).camera, camera);
    const Moment first = momentOf(shot, camera, 0);
    EXPECT_EQ(first.camera, (Pose{{97, 0, 0}, 84, 5}));
    EXPECT_EQ(first.time, 8.5);
    EXPECT_EQ(momentOf(shot, camera, 1).previousCamera, first.camera);
}

TEST(Renderer, NoPictureDependsOnThoseDrawnBeforeIt) {
    std::vector<Shot> shots;
    for (const std::string& scene : sceneNames())
        shots.insert(shots.end(), {small(scene), zebra(scene)});
    shots.push_back(small("lake"));
    shots.back().conditions.waterStyle = WaterStyle::Refraction;

    std::vector<Image> pictures;
    {
        Renderer forwards;
        for (const Shot& shot : shots)
            pictures.push_back(forwards.render(shot).picture);
    }
    Renderer backwards;
    for (std::size_t index = shots.size(); index-- > 0;) {
        EXPECT_TRUE(backwards.render(shots[index]).picture == pictures[index]) << shots[index].scene << ' ' << index;
        EXPECT_EQ(std::ranges::count(pictures, pictures[index]), 1) << shots[index].scene;
    }
}

TEST(Renderer, DrawsAgainWhenTheCameraTheTimeOrTheWeatherChanges) {
    Renderer renderer;
    Shot shot = small("street");
    Image before = renderer.render(shot).picture;
    const auto changed = [&] {
        const Image old = std::exchange(before, renderer.render(shot).picture);
        return old != before;
    };
    EXPECT_FALSE(changed());
    shot.time = 1;
    EXPECT_TRUE(changed());
    shot.camera = Pose{{0, 0, 100}};
    EXPECT_TRUE(changed());
    shot.conditions.weather = Weather::Clear;
    EXPECT_TRUE(changed());
}

TEST(Renderer, RefusesASizeThatTheDriverCannotDrawAndCarriesOn) {
    Renderer renderer;
    const Image expected = renderer.render(small("sphere")).picture;
    EXPECT_THROW(renderer.render({.scene = "sphere", .width = 1 << 20, .height = 1}), std::runtime_error);
    EXPECT_TRUE(renderer.render(small("sphere")).picture == expected);
}

} // namespace
} // namespace harness
