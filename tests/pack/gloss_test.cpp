// The reflection on a floor at 1080p, where a block is 3 to 9 pixels, at each quality.

#include "tests/pack/studio.hpp"

#include "harness/bench/floor_difference.hpp"
#include "harness/bench/traced_floors.hpp"
#include "harness/bench/workshop.hpp"

#include <algorithm>

namespace harness {
namespace {

constexpr int qualityCount = 3;

class GlossyFloor : public Studio {
protected:
    /// The reflection alone, with stock normals.
    static Shot fullSize(std::map<std::string, std::string> settings = {}) {
        settings["uView"] = "4";
        Shot shot = packShot(settings);
        shot.width = 1920;
        shot.height = 1080;
        shot.normals = NormalFormat::Rgb8;
        shot.frames = 8;
        return shot;
    }

    /// For each quality. The chains share each frame of the scene.
    std::vector<FloorDifference> flicker(const Shot& movement) {
        std::vector<std::unique_ptr<Chain>> chains;
        chains.reserve(qualityCount);
        for (int quality = 0; quality < qualityCount; ++quality)
            chains.push_back(
                std::make_unique<Chain>(mContext, fullSize({{"uQuality", std::to_string(quality)}}).chain, false));
        std::array<std::vector<Sighting>, qualityCount> seen;
        for (int number = 0; number < movement.frames; ++number) {
            const Frame frame = mStage.draw(mScene, momentOf(movement, mScene->scene().camera, number));
            for (int quality = 0; quality < qualityCount; ++quality) {
                chains[quality]->draw(frame);
                if (number >= movement.frames - 3)
                    seen[quality].emplace_back(chains[quality]->picture(), frame);
            }
        }
        std::vector<FloorDifference> results;
        for (const std::vector<Sighting>& three : seen) {
            const auto brightness = [&](int x, int y) { return levelsAt(three[1].picture, Vec2(x, y)); };
            EXPECT_GT(differenceOnFloor(mTruth, brightness).mean, 30) << "a floor that shows nothing cannot flicker";
            results.push_back(flickerOnFloor(mTruth, three[0], three[1], three[2]));
        }
        return results;
    }

    std::shared_ptr<const LitScene> mScene = std::make_shared<const LitScene>(loadScene("hall"));
    Truth mTruth{mContext, mScene, fullSize()};
    Stage mStage{mContext, formatOf(fullSize())};
};

TEST_F(GlossyFloor, IsMostLikeTheRayTracedFloorOfItsOwnRoughness) {
    constexpr std::array roughnesses{0.0F, 0.03F, 0.12F};
    constexpr std::array mostLevels{2.5, 7.0, 9.0}; // At 0.03 the rays stay still, which costs about a level.
    const TracedFloors floors(mTruth, drawWithoutEffect(mScene->scene(), fullSize()), roughnesses);
    for (int quality = 0; quality < qualityCount; ++quality) {
        for (std::size_t own = 0; own < roughnesses.size(); ++own) {
            SCOPED_TRACE(testing::Message() << "quality " << quality << ", roughness " << roughnesses[own]);
            Shot shot =
                fullSize({{"uQuality", std::to_string(quality)}, {"uRoughness", std::to_string(roughnesses[own])}});
            shot.frames = roughnesses[own] > 0 ? 4 : 1; // A mirror has no noise to settle.
            Chain chain(mContext, shot.chain, false);
            play(mStage, mScene, shot, chain);
            const std::vector<double> distances = floors.distancesTo(chain.picture());
            EXPECT_EQ(distances[own], std::ranges::min(distances));
            EXPECT_LT(distances[own], mostLevels[own]);
        }
    }
}

TEST_F(GlossyFloor, HardlyFlickersAtRest) {
    for (int quality = 0; const FloorDifference& result : flicker(fullSize())) {
        SCOPED_TRACE("quality " + std::to_string(quality++));
        EXPECT_LT(result.mean, 1.5);
        EXPECT_LT(result.visible, 0.5);
    }
}

TEST_F(GlossyFloor, HardlyFlickersWhileTheCameraDrifts) {
    Shot drift = fullSize();
    drift.turn = 0.15;
    drift.move = {0.5, 1, 0};
    for (int quality = 0; const FloorDifference& result : flicker(drift)) {
        SCOPED_TRACE("quality " + std::to_string(quality++));
        EXPECT_LT(result.mean, 2);
        EXPECT_LT(result.visible, 1);
    }
}

} // namespace
} // namespace harness
