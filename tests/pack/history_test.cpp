#include "tests/pack/studio.hpp"

#include "harness/bench/workshop.hpp"
#include "omwfx/parser.hpp"

#include <algorithm>
#include <random>

namespace harness {
namespace {

class History : public Studio {
protected:
    Shot mShot = packShot({{"uView", "4"}, {"uRoughness", "0.06"}}); ///< Rough enough for new rays each frame.
    Stage mStage{mContext, formatOf(mShot)};
    Chain mChain{mContext, mShot.chain, true};

    Image show(const Scene& scene, int frames) {
        mShot.frames = frames;
        play(mStage, std::make_shared<const LitScene>(scene), mShot, mChain);
        return mChain.picture();
    }
};

TEST_F(History, GarbageInEveryTargetIsGoneAtOnce) {
    const Scene scene = loadScene("hall");
    const Image clean = show(scene, 8);

    constexpr float infinity = std::numeric_limits<float>::infinity();
    const std::array garbage{std::numeric_limits<float>::quiet_NaN(), infinity, -infinity, 1e30F, 1.0F, 0.3F};
    std::mt19937 random(1);
    const auto technique = omwfx::parse(omwfx::readSource(packDirectory / "shaders/mirrorwind.omwfx"));
    for (const auto& [name, target] : technique.targets) {
        TargetContents contents = mChain.readTarget("mirrorwind", name);
        std::ranges::generate(contents.rgba, [&] { return garbage.at(random() % garbage.size()); });
        mChain.writeTarget("mirrorwind", name, contents);
    }
    // What is left of it lies within the spread of each frame's own rays.
    EXPECT_LT(meanDifference(show(scene, 1), clean), 4);
    EXPECT_LT(meanDifference(show(scene, 16), clean), 1.5);
}

TEST_F(History, AThingThatHasGoneLeavesNoTrail) {
    Scene empty = floorScene({0, 0, 0});
    empty.add(panel(3000, 900, 900), glowing({0, 0, 0}), at(0, 400));
    Scene occupied = empty;
    occupied.add(panel(200, 120, 200), glowing({1, 1, 1}));
    const auto [x, y] = pixelOf({0, 0, -60}, empty);

    EXPECT_GT(levelAt(show(occupied, 8), x, y), 200);
    EXPECT_LE(levelAt(show(empty, 1), x, y), 2);
}

TEST_F(History, AccumulationAtLeastHalvesTheNoise) {
    const Scene scene = loadScene("hall");
    const auto lit = std::make_shared<const LitScene>(scene);
    const auto frame = [&](Chain& chain, int number) {
        chain.draw(mStage.draw(lit, {.camera = scene.camera, .previousCamera = scene.camera, .number = number}));
        return chain.picture();
    };
    const auto alone = [&](int number) {
        Chain fresh(mContext, mShot.chain, true);
        return frame(fresh, number);
    };
    const double noise = meanDifference(alone(12), alone(13));
    ASSERT_GT(noise, 0.5) << "the noise should change each frame";

    show(scene, 12);
    const Image twelfth = frame(mChain, 12);
    EXPECT_LT(meanDifference(twelfth, frame(mChain, 13)), 0.5 * noise);
}

using AtRest = Studio;

TEST_F(AtRest, FewerThanFiftyPixelsJumpInRainIndoorsOrOnWater) {
    for (const char* name : {"lane", "bedroom", "harbour"}) {
        Shot shot = largeShot();
        shot.frames = 4;
        EXPECT_LT(shareChangedAfter(0, 8, loadScene(name), shot) * shot.width * shot.height, 50) << name;
    }
}

} // namespace
} // namespace harness
