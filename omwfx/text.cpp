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

char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

bool equalIgnoringCase(std::string_view first, std::string_view second) {
    return std::ranges::equal(first, second, {}, lowerLetter, lowerLetter);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text = text.substr(0, text.find_last_not_of(space) + 1);
    return text.substr(std::min(text.find_first_not_of(space), text.size()));
}

std::size_t wordEnd(std::string_view text, std::size_t start) {
    return std::find_if_not(text.begin() + start, text.end(), isWordCharacter) - text.begin();
}

std::size_t commentEnd(std::string_view text, std::size_t start) {
    const std::string_view opening = text.substr(start, 2);
    if (opening == "//")
        return std::min(text.find('\n', start), text.size());
    if (opening == "/*")
        return std::min(text.find("*/", start + 2), text.size() - 2) + 2;
    return start;
}

std::size_t findWord(std::string_view glsl, std::string_view word, std::size_t start) {
    if (glsl.find(word, start) == std::string_view::npos)
        return std::string_view::npos;
    for (std::size_t at = start; at < glsl.size();) {
        const std::size_t end = wordEnd(glsl, at);
        if (glsl.substr(at, end - at) == word)
            return at;
        at = std::max({end, commentEnd(glsl, at), at + 1});
    }
    return std::string_view::npos;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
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
