// The mirror view against ray tracing, on the plain scenes that the project's targets are set for.

#include "tests/pack/studio.hpp"

#include "harness/bench/score.hpp"
#include "harness/bench/workshop.hpp"

namespace harness {
namespace {

class Accuracy : public Studio {
protected:
    Score meanScore(NormalFormat normals) {
        Shot shot = packShot();
        shot.chain.settings = {{"mirrorwind", "uView", "1"}};
        shot.chain.variant.liveSettings = false;
        shot.width = 640;
        shot.height = 360;
        shot.frames = 1;
        shot.normals = normals;
        Stage stage(mContext, formatOf(shot));
        Chain chain(mContext, shot.chain, normals == NormalFormat::Oct24);

        Score mean;
        for (const char* name : {"plain_hall", "plain_rolling", "plain_lake"}) {
            Scene calm = loadScene(name);
            calm.waves = 0;
            const auto scene = std::make_shared<const LitScene>(std::move(calm));
            const Truth truth(mContext, scene, shot);
            const Score result = score(truth, truth.mirror(), findLandings(chain, play(stage, scene, shot, chain)));
            for (const auto figure : {&Score::found, &Score::wrong, &Score::error})
                mean.*figure += result.*figure / 3;
        }
        return mean;
    }
};

TEST_F(Accuracy, PackedNormalsMeetTheTargets) {
    const Score mean = meanScore(NormalFormat::Oct24);
    EXPECT_GE(mean.found, 96);
    EXPECT_LE(mean.wrong, 1);
    EXPECT_LE(mean.error, 0.25);
}

TEST_F(Accuracy, StockNormalsAreRestored) {
    const Score mean = meanScore(NormalFormat::Rgb8);
    EXPECT_GE(mean.found, 95);
    EXPECT_LE(mean.error, 0.4);
}

} // namespace
} // namespace harness
