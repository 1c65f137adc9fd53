#include "harness/encodings/encodings.hpp"

#include <gtest/gtest.h>

#include <map>

namespace harness {
namespace {

Vec3 bytesOf(const Vec3& stored) {
    return {std::round(255 * stored.x()), std::round(255 * stored.y()), std::round(255 * stored.z())};
}

TEST(Codec, AMillionDirectionsSurviveARealRgb8TargetInGlsl120) {
    const Encoding codec = packEncoding();
    ASSERT_EQ(codec.glslVersion, 120);
    const Accuracy accuracy = measureAccuracy(GlContext(), codec, 1'000'000);
    EXPECT_LE(accuracy.mean, 0.020);
    EXPECT_LE(accuracy.max, 0.040);
    // No code of 24 bits does better than 2^24 equal hexagons. A lower figure would mean a wider target.
    EXPECT_GE(accuracy.mean, 0.0186);
}

TEST(Codec, TheSixAxesAreExact) {
    const std::vector<Vec3> axes{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    const std::vector<Vec3> decoded = roundTrip(GlContext(), packEncoding(), axes).decoded;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        EXPECT_EQ((decoded[axis] ^ axes[axis]).length(), 0) << axis;
        EXPECT_FLOAT_EQ(decoded[axis] * axes[axis], 1) << axis;
    }
}

TEST(Codec, RedAndGreenHoldTheUpperBitsAndBlueTheLowerOnes) {
    // The codes 0xABC and 0x5DE are 701 and -545 from the middle, 2047. Behind, 0xE12 and 0x234 are 1555 and -1483,
    // which fold to 2047 - 1483 and -(2047 - 1555).
    const std::vector normals{unit({701, -545, 2047 - 701 - 545}), unit({564, -492, 2047 - 1555 - 1483})};
    const std::vector<Vec3> stored = roundTrip(GlContext(), packEncoding(), normals).stored;
    EXPECT_EQ(bytesOf(stored[0]), Vec3(0xAB, 0x5D, 0xCE));
    EXPECT_EQ(bytesOf(stored[1]), Vec3(0xE1, 0x23, 0x24));
}

TEST(Encodings, EachHasTheErrorThatItsArithmeticGives) {
    // Means in degrees, from an independent implementation over two million directions.
    const std::map<std::string, double> means{{"8:8:8 (OpenMW)", 0.170},
                                              {"best-fit 8:8:8", 0.028},
                                              {"8:8 with z rebuilt, as BC5", 0.47},
                                              {"x and y with z's sign, 12:11:1", 0.057},
                                              {"octahedral 8:8", 0.337},
                                              {"octahedral 10:10", 0.084},
                                              {"octahedral 12:12", 0.0209},
                                              {"hemi-octahedral 12:12 SNORM", 0.0149},
                                              {"hemi-octahedral 12:12 UNORM", 0.0149},
                                              {"spherical 12:12", 0.0221},
                                              {"spiral (spherical Fibonacci)", 0.0189}};
    const GlContext context;
    std::size_t checked = 0;
    for (const Encoding& encoding : allEncodings()) {
        if (const auto mean = means.find(encoding.name); mean != means.end()) {
            EXPECT_NEAR(measureAccuracy(context, encoding, 40'000).mean / mean->second, 1, 0.025) << encoding.name;
            ++checked;
        }
    }
    EXPECT_EQ(checked, means.size());
}

TEST(Encodings, ThePictureShowsFarLargerStepsUnderEightBitsThanUnderTwelve) {
    GlContext context;
    const Image picture = comparisonPicture(context, {allEncodings().front(), packEncoding()});
    // The sharpest bend in green down a column of the floor, which is smooth but for the normals.
    const auto sharpestBend = [&](int x) {
        const auto green = [&](int y) { return picture.rgb[3 * (y * picture.width + x) + 1]; };
        int sharpest = 0;
        for (int y = 250; y < 300; ++y)
            sharpest = std::max(sharpest, std::abs(green(y - 1) - 2 * green(y) + green(y + 1)));
        return sharpest;
    };
    // The largest errors differ tenfold.
    EXPECT_GT(sharpestBend(100), 5 * sharpestBend(100 + picture.width / 4));
}

} // namespace
} // namespace harness
