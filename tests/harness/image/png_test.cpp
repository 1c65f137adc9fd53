#include "harness/image/png.hpp"
#include "harness/system/files.hpp"
#include "tests/omwfx/scratch.hpp"

#include <gmock/gmock.h>
#include <lodepng.h>

#include <random>

namespace harness {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Of four greys that two bits can hold, so that every kind of PNG can.
Image greys() {
    Image image{13, 7};
    for (int pixel = 0; pixel < image.width * image.height; ++pixel)
        image.rgb.insert(image.rgb.end(), 3, 85 * (pixel * pixel / 5 % 4));
    return image;
}

std::string encodeAs(const Image& image, LodePNGColorType type, unsigned depth, bool interlaced) {
    lodepng::State state;
    state.info_raw.colortype = LCT_RGB;
    state.info_png.color.colortype = type;
    state.info_png.color.bitdepth = depth;
    state.info_png.interlace_method = interlaced ? 1 : 0;
    state.encoder.auto_convert = 0;
    if (type == LCT_PALETTE)
        for (const unsigned char grey : {255, 0, 170, 85})
            lodepng_palette_add(&state.info_png.color, grey, grey, grey, 255);
    lodepng_add_text(&state.info_png, "Software", "an optimiser");
    std::vector<unsigned char> bytes;
    EXPECT_EQ(lodepng::encode(bytes, image.rgb, image.width, image.height, state), 0U);
    return {bytes.begin(), bytes.end()};
}

auto isRefusedWith(const std::string& text) {
    return ThrowsMessage<std::runtime_error>(testing::AllOf(testing::StartsWith("a.png: "), HasSubstr(text)));
}

TEST(Png, EveryKindIsTheSamePicture) {
    const std::pair<LodePNGColorType, unsigned> kinds[] = {
        {LCT_GREY, 2},       {LCT_GREY, 8}, {LCT_GREY, 16}, {LCT_PALETTE, 2}, {LCT_PALETTE, 8},
        {LCT_GREY_ALPHA, 8}, {LCT_RGB, 8},  {LCT_RGB, 16},  {LCT_RGBA, 8},    {LCT_RGBA, 16}};
    for (const auto& [type, depth] : kinds)
        for (const bool interlaced : {false, true})
            EXPECT_EQ(decodePng(encodeAs(greys(), type, depth, interlaced), "a.png"), greys()) << type << ' ' << depth;
}

TEST(Png, EveryFilterIsUndoneAtEveryWidth) {
    std::minstd_rand random(1);
    for (const unsigned width : {1, 2, 5, 67})
        for (const LodePNGColorType type : {LCT_RGB, LCT_RGBA})
            for (unsigned char first = 0; first < 5; ++first) {
                Image image{static_cast<int>(width), 40, std::vector<std::uint8_t>(width * 40 * 3)};
                // Few levels make the ties that the Paeth filter must break in order, and far ones make sums overflow.
                std::ranges::generate(image.rgb, [&] { return random() % 3 == 0 ? random() : random() % 4; });
                std::vector<unsigned char> filters(image.height, first);
                std::generate(filters.begin() + 1, filters.end(), [&] { return random() % 5; });
                lodepng::State state;
                state.info_raw.colortype = LCT_RGB;
                state.info_png.color.colortype = type;
                state.encoder.auto_convert = 0;
                state.encoder.filter_strategy = LFS_PREDEFINED;
                state.encoder.predefined_filters = filters.data();
                std::vector<unsigned char> bytes;
                ASSERT_EQ(lodepng::encode(bytes, image.rgb, width, image.height, state), 0U);
                EXPECT_EQ(decodePng(std::string(bytes.begin(), bytes.end()), "a.png"), image) << width << ' ' << type;
            }
}

TEST(Png, WhatIsWrittenReadsBackInAnotherDecoder) {
    for (const Compression compression : {Compression::Fast, Compression::Small}) {
        const std::string bytes = encodePng(greys(), compression);
        std::vector<unsigned char> pixels;
        unsigned width = 0;
        unsigned height = 0;
        ASSERT_EQ(
            lodepng::decode(pixels, width, height, std::vector<unsigned char>(bytes.begin(), bytes.end()), LCT_RGB),
            0U);
        EXPECT_EQ(pixels, greys().rgb);
    }
}

TEST(Png, AChangeOfAlphaAloneIsAChangeOfThePicture) {
    const auto withAlpha = [](unsigned char alpha) {
        std::vector<unsigned char> bytes;
        lodepng::encode(bytes, std::vector<unsigned char>{0, 0, 0, alpha}, 1, 1);
        return decodePng(std::string(bytes.begin(), bytes.end()), "a.png");
    };
    EXPECT_EQ(withAlpha(255), (Image{1, 1, {0, 0, 0}}));
    EXPECT_GT(withAlpha(0).rgb[0], 100);
}

TEST(Png, EveryTruncationIsRefused) {
    const std::string bytes = encodePng(greys());
    for (std::size_t size = 4; size < bytes.size(); ++size)
        EXPECT_THAT([&] { decodePng(bytes.substr(0, size), "a.png"); }, isRefusedWith("truncated")) << size;
}

TEST(Png, NoDamagedByteGivesAnotherPicture) {
    const std::string whole = encodePng(greys());
    for (std::size_t place = 0; place < whole.size(); ++place) {
        std::string bytes = whole;
        bytes[place] ^= 0x10;
        EXPECT_THAT([&] { decodePng(bytes, "a.png"); }, isRefusedWith("")) << place;
    }
}

TEST(Png, WhatIsNoPictureIsNamed) {
    EXPECT_THAT([] { decodePng("version https://git-lfs.github.com/spec/v1\noid sha256:0", "a.png"); },
                isRefusedWith("git lfs pull"));
    EXPECT_THAT([] { decodePng("\xFF\xD8\xFF\xE0", "a.png"); }, isRefusedWith("not a PNG"));
    EXPECT_THAT([] { decodePng("", "a.png"); }, isRefusedWith("empty"));
    EXPECT_THAT([] { readPng("a.png"); }, isRefusedWith("No such file"));
}

TEST(Png, AHugeSizeIsRefusedFromItsHeader) {
    std::string bytes = encodePng(greys());
    bytes[17] = 1; // The width's second byte.
    lodepng_chunk_generate_crc(reinterpret_cast<unsigned char*>(&bytes[8]));
    EXPECT_THAT([&] { decodePng(bytes, "a.png"); }, isRefusedWith("65549x7, and the limit is 16384"));
}

TEST(Files, WritingFollowsALinkAndLeavesNothingElse) {
    const omwfx::Scratch scratch;
    const auto target = scratch.write("target", "old");
    std::filesystem::create_symlink(target, scratch.path() / "link");
    writeFile(scratch.path() / "link", "new");
    EXPECT_TRUE(is_symlink(scratch.path() / "link"));
    EXPECT_EQ(readFile(target, 3), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, AWriteThatFailsHalfWayKeepsTheOldContents) {
    const omwfx::Scratch scratch;
    const auto file = scratch.write("file", "old");
    EXPECT_THROW(writeFile(file, [](std::ostream& stream) { (stream << "half").setstate(std::ios::badbit); }),
                 std::runtime_error);
    EXPECT_EQ(readFile(file, 3), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

} // namespace
} // namespace harness
