#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace omwfx {

/// Lower case in ASCII only, as the engine compares names.
std::string lowerCase(std::string_view text);

/// Whether the engine takes the two for one name.
bool equalIgnoringCase(std::string_view first, std::string_view second);

/// Without spaces, tabs and line ends on either side.
std::string_view trim(std::string_view text);

constexpr bool isWordCharacter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_';
}

/// Whether it has several lines, all ended as on the classic Mac OS.
constexpr bool hasBareCrLineEnds(std::string_view text) {
    return text.find('\n') == std::string_view::npos && text.find('\r') != text.rfind('\r');
}

/// Where the run of letters, digits and underscores that starts at `start` ends.
std::size_t wordEnd(std::string_view text, std::size_t start);

/// Where the GLSL comment that starts at `start` ends, or `start` if none does. A line break is no part of it.
std::size_t commentEnd(std::string_view text, std::size_t start);

/// Where `word` first stands whole and outside comments in GLSL, from `start` on, or npos.
std::size_t findWord(std::string_view glsl, std::string_view word, std::size_t start = 0);

/// "1 case", "2 cases".
std::string counted(std::size_t count, std::string_view noun);

/// "; did you mean 'x'?" for the nearest of `known`, or nothing if none is near.
std::string didYouMean(std::string_view word, std::span<const std::string_view> known);

/// The same among a map's keys.
template <typename Map>
std::string didYouMeanKey(std::string_view word, const Map& map) {
    std::vector<std::string_view> known;
    known.reserve(map.size());
    for (const auto& entry : map)
        known.emplace_back(entry.first);
    return didYouMean(word, known);
}

} // namespace omwfx
