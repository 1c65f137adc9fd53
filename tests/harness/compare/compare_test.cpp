#include "harness/compare/compare.hpp"
#include "harness/compare/heat_map.hpp"
#include "tests/harness/compare/pictures.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

/// Rises by `slope` levels a pixel, and falls again at the top.
Image gradient(int width, int height, double slope, double degrees) {
    const double angle = degrees * M_PI / 180;
    return paint(width, height, [&](int x, int y, int channel) {
        const double distance = slope * (x * std::cos(angle) + y * std::sin(angle)) + 37 * channel;
        return 6 + std::abs(std::remainder(distance, 480));
    });
}

/// Detail at every scale, as a photograph has.
Image busy() {
    return paint(128, 96, [](int x, int y, int channel) {
        double level = 128;
        for (int octave = 0; octave < 6; ++octave)
            level +=
                40 * std::pow(0.7, octave) *
                std::sin(0.05 * (1 << octave) * (x * std::cos(octave * 2.4) + y * std::sin(octave * 2.4)) + channel);
        return level;
    });
}

Image disc(double centre) {
    return paint(128, 96, [=](int x, int y, int channel) {
        return std::hypot(x - centre, y - 48) < 30 ? 40 + 70 * channel : 230;
    });
}

Image posterised(const Image& image, int step, double rounding = 0.5) {
    return retouch(image, [=](double level, int, int, int) { return step * std::floor(level / step + rounding); });
}

Image withBlock(const Image& image, int width, int height, int levels) {
    return retouch(image, [=](double level, int x, int y, int) {
        return x >= 60 && x < 60 + width && y >= 44 && y < 44 + height ? level + (level < 128 ? levels : -levels)
                                                                       : level;
    });
}

MATCHER_P(Finds, finding, "") {
    *result_listener << arg.summary;
    return arg.finding == finding;
}

TEST(Banding, AGradientInStepsOfFourFailsAtAnySlopeAndAngleAndNoiseOnItPasses) {
    for (const double slope : {0.0625, 0.125, 0.3, 1.0, 1.7})
        for (const double degrees : {0.0, 22.5, 45.0, 90.0}) {
            SCOPED_TRACE(testing::Message() << slope << " levels a pixel at " << degrees);
            const int side = slope < 0.2 ? 160 : 64;
            const Image smooth = gradient(side, side, slope, degrees);
            EXPECT_THAT(compare(smooth, posterised(smooth, 4)), Finds(Finding::Banding));
            EXPECT_THAT(compare(smooth, posterised(smooth, 4, 0)), Finds(Finding::Banding));
            EXPECT_THAT(compare(smooth, withNoise(smooth, 2)), Finds(Finding::Alike));
        }
}

TEST(Banding, StepsOfFourFailEvenWhereTheGradientIsTooSteepForBands) {
    for (const double slope : {2.0, 3.0, 6.3}) {
        const Image smooth = gradient(64, 64, slope, 0);
        EXPECT_FALSE(compare(smooth, posterised(smooth, 4)).passes()) << slope;
    }
}

TEST(Banding, IsFoundInAStripATinyPictureAndABusyOne) {
    for (const Image& picture : {gradient(240, 1, 1, 0), gradient(3, 200, 0.5, 90), gradient(16, 16, 1, 30), busy()}) {
        EXPECT_THAT(compare(picture, posterised(picture, 4)), Finds(Finding::Banding)) << picture.width;
        EXPECT_THAT(compare(picture, withNoise(picture)), Finds(Finding::Alike)) << picture.width;
    }
}

TEST(Banding, IsFoundAndLocatedInACornerOfANoisyPicture) {
    const Image smooth = gradient(320, 180, 0.3, 70);
    const Image banded = retouch(smooth, [](double level, int x, int y, int) {
        return x >= 256 && y >= 128 ? 4 * std::round(level / 4) : level;
    });
    const Comparison comparison = compare(smooth, withNoise(banded));
    EXPECT_THAT(comparison, Finds(Finding::Banding));
    EXPECT_THAT(comparison.summary, testing::ContainsRegex("near (2[6-9]|3[01]).,1[3-7].$"));
}

TEST(Banding, TheScoreIsTheAmplitudeOfTheBands) {
    // Errors of 0, -1, 2 and 1 have a standard deviation of 1.12, and the score leaves out a tenth that may be chance.
    const Image smooth = gradient(64, 64, 0.25, 90);
    EXPECT_NEAR(compare(smooth, posterised(smooth, 4)).score, 1.12 * 0.9, 0.03);
}

/// A slope that falls between levels, with a dither of that many levels from peak to peak.
Image dithered(double slope, const std::function<double(int, int)>& noise, double levels) {
    return paint(96, 96, [&](int x, int y, int channel) {
        return 40.3 + 30.4 * channel + slope * (0.4 * x + 0.9 * y) + levels * (noise(x, y) - 0.5);
    });
}

TEST(Banding, DitherLostIsBandingAndAnyDitherMayReplaceAnother) {
    const auto lattice = [](double across, double down) {
        return [=](int x, int y) { return std::fmod(across * x + down * y, 1.0); };
    };
    const auto bayer = [](int x, int y) { return std::array{1, 5, 7, 3}[x % 2 + 2 * (y % 2)] / 8.0; };
    std::minstd_rand random(3);
    const std::function<double(int, int)> noises[] = {
        lattice(0.5557, 0.3093),
        lattice(0.3093, 0.5557),
        lattice(0.7549, 0.5698),
        bayer,
        [&](int x, int y) { return bayer(x + 1, y); },
        [&](int, int) { return std::uniform_real_distribution()(random); }};
    for (const double slope : {0.04, 0.15, 0.25, 0.6})
        for (const double levels : {1.0, 2.0})
            for (const auto& noise : noises) {
                SCOPED_TRACE(testing::Message() << slope << " " << levels << " " << &noise - noises);
                const Image reference = dithered(slope, noise, levels);
                const Image bare = dithered(slope, noise, 0);
                // The steepest has bands of under two pixels, which do not show.
                EXPECT_THAT(compare(reference, bare), Finds(slope < 0.5 ? Finding::Banding : Finding::Alike));
                EXPECT_THAT(compare(bare, reference), Finds(Finding::Alike));
                for (const auto& other : noises)
                    for (const double otherLevels : {1.0, 2.0})
                        EXPECT_THAT(compare(reference, dithered(slope, other, otherLevels)),
                                    testing::AnyOf(Finds(Finding::Alike), Finds(Finding::Identical)));
            }
}

TEST(Compare, WhatDriversDoPasses) {
    for (const Image& picture : {gradient(128, 96, 0.4, 30), busy(), disc(64)}) {
        EXPECT_THAT(compare(picture, picture), Finds(Finding::Identical));
        EXPECT_THAT(compare(picture, withNoise(picture)), Finds(Finding::Alike));
        EXPECT_THAT(compare(picture, retouch(picture, [](double level, int, int, int) { return level + 1; })),
                    Finds(Finding::Alike));
        std::minstd_rand random(2);
        std::normal_distribution normal;
        EXPECT_THAT(
            compare(picture, retouch(picture, [&](double level, int, int, int) { return level + normal(random); })),
            Finds(Finding::Alike));
        const Image specked = retouch(
            picture, [](double level, int x, int y, int) { return x % 32 == 9 && y % 48 == 30 ? 255 - level : level; });
        EXPECT_THAT(compare(picture, withNoise(specked)), Finds(Finding::Alike));
    }
    EXPECT_THAT(compare(disc(64), disc(64.1)), Finds(Finding::Alike));
}

TEST(Compare, PlainChangesFailAndAreNotCalledBanding) {
    for (const Image& picture : {gradient(128, 96, 0.4, 30), busy(), disc(64)}) {
        EXPECT_THAT(compare(withBlock(picture, 4, 4, 100), picture), Finds(Finding::Changed)) << "a small object gone";
        EXPECT_THAT(compare(picture, withBlock(picture, 20, 1, 100)), Finds(Finding::Changed)) << "a thin line";
        EXPECT_THAT(compare(picture, withBlock(picture, 40, 40, 6)), Finds(Finding::Changed)) << "a faint object";
        EXPECT_THAT(compare(picture, retouch(picture, [](double level, int, int,
                                                         int channel) { return level + (channel == 2 ? 2 : 0); })),
                    Finds(Finding::Changed))
            << "a tint";
        EXPECT_THAT(compare(picture, withNoise(picture, 8)), Finds(Finding::Changed)) << "heavy grain";
    }
    EXPECT_THAT(compare(disc(64), disc(66)), Finds(Finding::Changed));
    EXPECT_THAT(compare(Image{1, 1, {0, 0, 0}}, Image{1, 1, {0, 9, 0}}), Finds(Finding::Changed));
}

TEST(Compare, AnotherPictureIsNotBandingEvenIfItHasFewLevels) {
    const Image pictures[] = {gradient(128, 96, 0.4, 30), gradient(128, 96, 5, 110), busy(), disc(64)};
    for (const Image& reference : pictures)
        for (const Image& other : pictures)
            for (const int step : {1, 16, 64})
                EXPECT_TRUE(&other == &reference ||
                            compare(reference, posterised(other, step)).finding == Finding::Changed)
                    << &reference - pictures << " " << &other - pictures << " " << step;
    EXPECT_THAT(compare(busy(), posterised(busy(), 64)), Finds(Finding::Banding));
}

TEST(Compare, ManyFaintLonePixelsFail) {
    const Image night = paint(128, 96, [](int, int, int) { return 10; });
    const Image stars = paint(128, 96, [](int x, int y, int) { return x % 9 == 0 && y % 9 == 0 ? 30 : 10; });
    EXPECT_THAT(compare(stars, night).summary, testing::HasSubstr("stray pixels"));
    EXPECT_FALSE(compare(stars, night).passes());
}

TEST(Compare, FirefliesFailAtAnySizeWhetherTheyComeOrGo) {
    for (const int width : {320, 640, 1280}) {
        const Image fog = withNoise(paint(width, width * 9 / 16, [](int, int y, int) { return 50 + y / 20; }));
        for (const Rgb colour : {Rgb{255, 255, 255}, Rgb{0, 0, 0}, Rgb{55, 55, 140}})
            for (const int count : {8, 9, 16, 135}) {
                Image lit = fog;
                for (int firefly = 0; firefly < count; ++firefly)
                    std::ranges::copy(colour, lit.at(7 + firefly % 15 * 20, 5 + firefly / 15 * 19));
                const Finding expected = count > (width == 1280 ? 15 : 8) ? Finding::Changed : Finding::Alike;
                EXPECT_THAT(compare(fog, lit), Finds(expected)) << count;
                EXPECT_THAT(compare(lit, fog), Finds(expected)) << count;
            }
    }
}

TEST(Compare, AnOutlineOfNewColoursFailsAndOneOfBlendsDoesNot) {
    const auto wall = [](int x, int y) { return x >= 40 && x < 90 && y >= 30 && y < 70 ? 255.0 : 0.0; };
    const Image plain = paint(128, 96, [&](int x, int y, int) { return wall(x, y); });
    for (const int moved : {0, 1, 2}) {
        const Image fringed =
            paint(128, 96, [&](int x, int y, int channel) { return wall(channel == moved ? x + 1 : x, y); });
        EXPECT_THAT(compare(plain, fringed), Finds(Finding::Changed));
        EXPECT_THAT(compare(fringed, plain), Finds(Finding::Changed));
    }
    const Image softened = paint(128, 96, [&](int x, int y, int) { return 0.9 * wall(x, y) + 0.1 * wall(x + 1, y); });
    EXPECT_THAT(compare(plain, softened), Finds(Finding::Alike));
}

TEST(Compare, APatchIsLocatedByItsBounds) {
    const Image picture = gradient(128, 96, 0.4, 30);
    EXPECT_THAT(compare(picture, withBlock(picture, 5, 3, 100)).area,
                testing::Optional(testing::FieldsAre(60, 44, 5, 3)));
}

TEST(Compare, TheFiguresAgreeWithTheVerdict) {
    // Steps of four levels score 1.0: within 1.5, but far above a reference that scores 0.
    const Image smooth = gradient(64, 64, 0.25, 90);
    const Comparison alone = compareWithExact(smooth, posterised(smooth, 4));
    EXPECT_TRUE(alone.passes() && !alone.figures.at(0).fails());
    const Comparison worse = compareWithExact(smooth, posterised(smooth, 4), &smooth);
    EXPECT_TRUE(!worse.passes() && worse.figures.at(0).fails());
    EXPECT_EQ(worse.figures[0].shownLimit(), "0.7");
    EXPECT_EQ((Figure{.value = 0.702, .limit = 0.7}.shown()), "0.71");
}

TEST(Compare, AnotherSizeFailsEvenWithTheSameBytes) {
    const Comparison comparison = compare(Image{2, 1, {1, 1, 1, 1, 1, 1}}, Image{1, 2, {1, 1, 1, 1, 1, 1}});
    EXPECT_FALSE(comparison.passes());
    EXPECT_EQ(comparison.summary, "wrong size: 1x2, and the reference is 2x1");
}

TEST(HeatMap, IsGreyWhereNothingDiffersAndHotterWhereMoreDoes) {
    const IndexedImage map = heatMap(Image{4, 1, std::vector<std::uint8_t>(12, 255)},
                                     Image{4, 1, {255, 255, 255, 254, 255, 255, 255, 247, 255, 255, 255, 0}});
    const auto colour = [&](int pixel) { return map.palette.at(map.indices[pixel]); };
    EXPECT_THAT(colour(0), testing::Each(colour(0)[0]));
    EXPECT_GT(colour(1)[2], colour(1)[0]);
    EXPECT_LT(colour(1)[0], colour(2)[0]);
    EXPECT_LT(colour(2)[1], colour(3)[1]);
}

} // namespace
} // namespace harness
