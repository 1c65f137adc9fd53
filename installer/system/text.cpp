#include "installer/system/text.hpp"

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

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin <= text.size(); begin += parts.back().size() + 1)
        parts.push_back(text.substr(begin, text.find_first_of(separators, begin) - begin));
    return parts;
}

Words shellWords(std::string_view line) {
    Words words(1);
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char character = line[at];
        if (character == '\\' && quote != '\'' && at + 1 < line.size())
            words.back() += line[++at];
        else if (quote == 0 ? character == '"' || character == '\'' : character == quote)
            quote = quote == 0 ? character : '\0';
        else if (quote == 0 && trim({&character, 1}).empty())
            words.emplace_back();
        else
            words.back() += character;
    }
    std::erase(words, "");
    return words;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace installer
