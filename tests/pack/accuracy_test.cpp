// The mirror view against ray tracing, on the plain scenes that the project's targets are set for.

#include "tests/pack/studio.hpp"

#include "harness/bench/score.hpp"
#include "harness/bench/workshop.hpp"

namespace harness {
namespace {

struct AccuracyCase {
    NormalFormat normals;
    int quality = 1;
    bool reverseZ = true;
};

class Accuracy : public Studio {
protected:
    /// A mean for each case. They share each scene's ray tracing, which is the slow part.
    std::vector<Score> meanScores(int height, const std::vector<AccuracyCase>& cases,
                                  const std::vector<std::string>& scenes = {"plain_hall", "plain_rolling",
                                                                            "plain_lake"}) {
        std::vector<Shot> shots;
        std::vector<std::unique_ptr<Chain>> chains;
        for (const auto& [normals, quality, reverseZ] : cases) {
            Shot& shot = shots.emplace_back(packShot({{"uView", "1"}, {"uQuality", std::to_string(quality)}}));
            shot.chain.variant.liveSettings = false;
            shot.chain.variant.reverseZ = reverseZ;
            shot.width = height * 16 / 9;
            shot.height = height;
            shot.frames = 1;
            shot.normals = normals;
            chains.push_back(std::make_unique<Chain>(mContext, shot.chain, normals == NormalFormat::Oct24));
        }

        std::vector<Score> means(cases.size());
        for (const std::string& name : scenes) {
            Scene calm = loadScene(name);
            calm.waves = 0;
            const auto scene = std::make_shared<const LitScene>(std::move(calm));
            const Truth truth(mContext, scene, shots.front());
            const std::vector<Reflection> mirror = truth.mirror();
            for (std::size_t index = 0; index < cases.size(); ++index) {
                Stage stage(mContext, formatOf(shots[index]));
                const Frame frame = stage.draw(scene, momentOf(shots[index], scene->scene().camera, 0));
                const Score result = score(truth, mirror, findLandings(*chains[index], frame));
                for (const auto figure : {&Score::found, &Score::wrong, &Score::error})
                    means[index].*figure += result.*figure / scenes.size();
            }
        }
        return means;
    }
};

TEST_F(Accuracy, MeetsTheTargetsAt1080pAtEachQuality) {
    const std::vector<Score> means = meanScores(
        1080, {{NormalFormat::Rgb8, 0}, {NormalFormat::Rgb8, 1}, {NormalFormat::Rgb8, 2}, {NormalFormat::Oct24, 1}});
    for (const int quality : {0, 1, 2}) {
        SCOPED_TRACE("stock normals at quality " + std::to_string(quality));
        EXPECT_GE(means[quality].found, quality == 0 ? 96.5 : 97);
        EXPECT_LE(means[quality].wrong, 1.5);
        EXPECT_LE(means[quality].error, 0.15);
    }
    EXPECT_GT(means[1].found, means[0].found);
    EXPECT_GT(means[2].found, means[1].found);

    const Score& packed = means[3];
    EXPECT_GE(packed.found, 97.5);
    EXPECT_LE(packed.wrong, 1);
    EXPECT_LE(packed.error, 0.15);
}

TEST_F(Accuracy, HoldsWhereABlockIsTwoPixels) {
    const std::vector<Score> means = meanScores(360, {{NormalFormat::Oct24}, {NormalFormat::Rgb8}});
    EXPECT_GE(means[0].found, 96);
    EXPECT_LE(means[0].wrong, 1);
    EXPECT_LE(means[0].error, 0.25);
    EXPECT_GE(means[1].found, 95);
    EXPECT_LE(means[1].error, 0.4);
}

TEST_F(Accuracy, HalfFloatNormalsDoNoWorseThanEightBitOnes) {
    const std::vector<Score> means =
        meanScores(720, {{NormalFormat::Rgb16f}, {NormalFormat::Rgb8}}, {"plain_hall", "plain_rolling"});
    EXPECT_GE(means[0].found, means[1].found);
    EXPECT_LE(means[0].wrong, means[1].wrong);
    EXPECT_LE(means[0].error, means[1].error);
}

TEST_F(Accuracy, StockNormalsAreRestoredFromOrdinaryDepthToo) {
    const std::vector<Score> means =
        meanScores(1080, {{.normals = NormalFormat::Rgb8, .reverseZ = false}}, {"plain_rolling"});
    EXPECT_GE(means[0].found, 96);
    EXPECT_LE(means[0].wrong, 3);
}

} // namespace
} // namespace harness
