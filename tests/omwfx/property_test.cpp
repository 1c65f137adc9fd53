#include "tests/omwfx/properties.hpp"
#include "tests/omwfx/samples.hpp"

#include <gtest/gtest.h>

#include <random>

namespace omwfx {
namespace {

TEST(ParserProperty, EveryTruncationIsALocatedError) {
    for (std::size_t length = 0; length < everyKey.rfind('}'); ++length)
        EXPECT_FALSE(requireSoundParsing(std::string(everyKey.substr(0, length)), Engine::V051)) << length;
}

TEST(ParserProperty, RandomEditsParseOrGiveALocatedError) {
    constexpr int rounds = 5000;
    std::mt19937 random(7176);
    const auto below = [&](std::size_t bound) { return random() % bound; };
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
        std::string text(everyKey);
        for (std::size_t edits = 1 + below(3); edits > 0; --edits) {
            const std::string pieces[]{"", std::string(1, static_cast<char>(random())),
                                       std::string(everyKey.substr(below(everyKey.size()), below(40)))};
            text.replace(below(text.size()), below(6), pieces[below(3)]);
        }
        ASSERT_NO_THROW(accepted += requireSoundParsing(text, static_cast<Engine>(round % 4))) << text;
    }
    // Both outcomes must be common, or the edits test only one of them.
    EXPECT_GT(accepted, rounds / 20);
    EXPECT_LT(accepted, rounds / 2);
}

TEST(ParserProperty, WindowsLineEndsGiveTheSameGlsl) {
    std::string windows;
    for (const char character : everyKey)
        windows += character == '\n' ? "\r\n" : std::string(1, character);
    EXPECT_EQ(generateGlsl(parse({"t", windows}), {}).at(0).fragment.text,
              generateGlsl(parse({"t", std::string(everyKey)}), {}).at(0).fragment.text);
}

} // namespace
} // namespace omwfx
