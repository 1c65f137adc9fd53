#include "installer/system/text.hpp"

#include <algorithm>
#include <cctype>

namespace installer {

Path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toText(const Path& path) {
    const std::u8string text = Path(path).make_preferred().u8string();
    return {text.begin(), text.end()};
}

std::string join(const Words& words, std::string_view separator) {
    std::string text;
    for (const std::string& word : words)
        text.append(&word == words.data() ? "" : separator).append(word);
    return text;
}

bool equalIgnoringCase(std::string_view first, std::string_view second) {
    const auto lower = [](unsigned char character) { return std::tolower(character); };
    return std::ranges::equal(first, second, {}, lower, lower);
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace installer
