#include "harness/capture/damage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace harness {
namespace {

constexpr unsigned formatVersion = 1;

struct Stamp {
    unsigned version = 0;
    int width = 0;
    int height = 0;
    bool keepsItsLevels = false;
};

/// The mean blue in the middle of one of the stamp's 8x8 squares.
double squareLevel(const Tiles& tiles, int square) {
    constexpr int samples = 8;
    const auto along = [](int index, int sample, int side) {
        return static_cast<int>((index + 0.25 + 0.5 * sample / samples) * side / 8);
    };
    double sum = 0;
    for (int y = 0; y < samples; ++y)
        for (int x = 0; x < samples; ++x)
            sum += tiles.at(Tiles::Extras, along(square % 8, x, tiles.width), along(square / 8, y, tiles.height))[2];
    return sum / (samples * samples);
}

std::optional<Stamp> readStamp(const Tiles& tiles) {
    constexpr unsigned signature = 0xB24D96; // Half of its bits are set.
    constexpr int signatureBits = 24;
    constexpr double darkLevel = 62;
    constexpr double lightLevel = 190;
    constexpr double levelsOfNoise = 8;
    if (tiles.cells() == 0)
        return {};

    std::array<double, 2> means{};
    for (int square = 0; square < signatureBits; ++square)
        means.at(signature >> (signatureBits - 1 - square) & 1U) += squareLevel(tiles, square) * 2 / signatureBits;
    std::uint64_t bits = 0;
    for (int square = 0; square < 64; ++square)
        bits = 2 * bits + ((squareLevel(tiles, square) > (means[0] + means[1]) / 2) == (means[1] > means[0]) ? 1 : 0);
    if (bits >> 40U != signature)
        return {};
    return Stamp{static_cast<unsigned>(bits >> 32U & 0xFFU), static_cast<int>(bits >> 16U & 0xFFFFU),
                 static_cast<int>(bits & 0xFFFFU),
                 std::max(std::abs(means[0] - darkLevel), std::abs(means[1] - lightLevel)) < levelsOfNoise};
}

bool isSound(const Tiles& tiles, int cell) {
    constexpr std::uint64_t prime = 65521;
    constexpr std::uint64_t base = 251;
    const int column = cell % tiles.cellsInRow();
    const int first = column * Tiles::cellPixels;
    const int count = column + 1 == tiles.cellsInRow() ? tiles.width - first : Tiles::cellPixels;
    std::uint64_t sum = (cell + 1) % prime;
    for (int pixel = 0; pixel < count; ++pixel) {
        for (const Tiles::Tile tile : {Tiles::Colour, Tiles::Normals, Tiles::Depth, Tiles::Extras}) {
            const std::uint8_t* bytes = tiles.at(tile, first + pixel, cell / tiles.cellsInRow());
            const bool holdsChecksum = tile == Tiles::Extras && pixel >= Tiles::digits && pixel < Tiles::cellPixels;
            const unsigned green = holdsChecksum ? bytes[1] & 0xF0U : bytes[1];
            sum = (((sum * base + bytes[0]) * base + green) * base + bytes[2]) % prime;
        }
    }
    return sum == tiles.numberIn(cell, Tiles::digits);
}

} // namespace

std::string findDamage(const Tiles& tiles) {
    int sound = 0;
    for (int cell = 0; cell < tiles.cells(); ++cell)
        sound += isSound(tiles, cell) ? 1 : 0;
    const bool isWhole = sound == tiles.cells();
    // By chance, one cell in 65521 is sound.
    const bool isPartlyWhole = !isWhole && sound > tiles.cells() / 50;
    const std::optional<Stamp> stamp = readStamp(tiles);

    // What covers a part may cover the stamp too, and so change what it says.
    if (isPartlyWhole)
        return fmt::format("something is drawn over this capture, such as the HUD, a menu or a later technique: {} of "
                           "its {} checksums fail. Close F2, hide the HUD with F11, and take it again",
                           tiles.cells() - sound, tiles.cells());
    if (!stamp)
        return "this picture is not a capture, or has been cropped or covered. In the game, make mirrorwind_capture "
               "the only active technique, hide the HUD with F11, and take a screenshot with F12";
    if (stamp->version != formatVersion)
        return fmt::format("this capture has format {}, and this omwfx-harness reads format {}. Use a newer one",
                           stamp->version, formatVersion);
    if (stamp->width != tiles.screen.width || stamp->height != tiles.screen.height)
        return fmt::format("this capture was taken at {}x{}, and has been resized to {}x{}. Use the file that the game "
                           "saved",
                           stamp->width, stamp->height, tiles.screen.width, tiles.screen.height);
    if (isWhole)
        return {};
    if (stamp->keepsItsLevels)
        return "this capture has lost its fine detail, to JPEG compression or to a later technique that filters the "
               "picture. Use the PNG that the game saved, with mirrorwind_capture last in the chain";
    return "this capture's colours have been changed, by a later technique, an editor or JPEG compression. Use the "
           "PNG that the game saved, with mirrorwind_capture last in the chain";
}

} // namespace harness
