#include "omwfx/text.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace omwfx {
namespace {

/// Levenshtein's distance, one row at a time.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lower;
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t longestName = 64;
    if (word.size() > longestName)
        return {};
    const std::string lower = lowerCase(word);
    std::string_view nearest;
    std::size_t nearestDistance = word.size() / 3 + 2;
    for (const std::string_view candidate : known) {
        const std::size_t distance = editDistance(lower, lowerCase(candidate.substr(0, 2 * longestName)));
        if (distance < nearestDistance && distance < word.size()) {
            nearest = candidate;
            nearestDistance = distance;
        }
    }
    return nearest.empty() ? std::string() : "; did you mean '" + std::string(nearest) + "'?";
}

} // namespace omwfx
