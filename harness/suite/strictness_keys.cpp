#include "harness/suite/strictness_keys.hpp"

#include "harness/suite/values.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

constexpr std::size_t maxMasks = 64;
constexpr int maxLimit = 1'000'000;

} // namespace

void setLimit(Limits& limits, std::string_view text) {
    std::vector<std::string> sides = values::split(text, "=");
    if (sides.size() != 2)
        throw std::invalid_argument("expected a line such as limit.banding-score = 1.2");
    std::ranges::replace_if(
        sides[0], [](char letter) { return letter == '_' || letter == ' '; }, '-');
    std::string names;
    for (const auto& [name, limit] : limitNames)
        names.append(names.empty() ? "" : "|").append(name);
    limits.*limitNames.at(values::choice(sides[0], names)).second = values::number(sides[1], 0, maxLimit);
}

std::vector<Area> masksOf(std::string_view text) {
    std::vector<Area> masks;
    for (const std::vector<double>& row : values::rows(text, 4)) {
        const auto whole = [&](int index, int least) {
            return values::wholeNumber(fmt::format("{}", row[index]), least, maxLimit);
        };
        masks.push_back({whole(0, 0), whole(1, 0), whole(2, 1), whole(3, 1)});
    }
    if (masks.size() > maxMasks)
        throw std::invalid_argument(fmt::format("a case is limited to {} masks", maxMasks));
    return masks;
}

void checkMasks(const std::vector<Area>& masks, int width, int height) {
    // If any pixel is left, one is in the first row or just under a mask, and in the first column or just past one.
    std::vector<int> columns{0};
    std::vector<int> rows{0};
    for (const Area& mask : masks) {
        if (mask.x + mask.width > width || mask.y + mask.height > height)
            throw std::invalid_argument(
                fmt::format("[{}, {}, {}, {}] leaves the {}x{} picture; a mask is [x, y, width, height]", mask.x,
                            mask.y, mask.width, mask.height, width, height));
        columns.push_back((mask.x + mask.width) % width);
        rows.push_back((mask.y + mask.height) % height);
    }
    for (const int y : rows)
        for (const int x : columns)
            if (std::ranges::none_of(masks, [&](const Area& mask) {
                    return x >= mask.x && x < mask.x + mask.width && y >= mask.y && y < mask.y + mask.height;
                }))
                return;
    throw std::invalid_argument("it hides the whole picture, so that no change could fail the case");
}

} // namespace harness
