#include "omwfx/glsl_tokens.hpp"

#include <algorithm>
#include <cctype>
#include <span>

namespace omwfx {

void GlslTokens::append(std::string_view text, std::size_t begin, std::size_t end) {
    int directive = 0;
    std::size_t afterWord = std::string_view::npos;
    for (std::size_t at = begin; at < end;) {
        const std::string_view rest = text.substr(at, end - at);
        std::size_t length = 1;
        if (const std::size_t comment = commentEnd(rest, 0); comment != 0) {
            length = comment;
        } else if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
            length = rest.find('\n') + 1;
            afterWord += afterWord == at ? length : 0;
        } else if (rest[0] == '\n') {
            directive = 0;
        } else if (std::isspace(static_cast<unsigned char>(rest[0])) == 0) {
            if (rest[0] == '#' && directive == 0)
                directive = ++mDirectives;
            length = std::max(length, wordEnd(rest, 0));
            mTokens.push_back({rest.substr(0, length), at, directive, afterWord == at && isWordCharacter(rest[0])});
            if (mTokens.back().isWord())
                afterWord = at + length;
        }
        at += length;
    }
}

std::vector<std::size_t> GlslTokens::find(std::string_view code) const {
    const GlslTokens wanted(code);
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index + wanted.size() <= size(); ++index)
        if (std::ranges::equal(std::span(mTokens).subspan(index, wanted.size()), wanted.mTokens, {}, &GlslToken::text,
                               &GlslToken::text))
            places.push_back(index);
    return places;
}

std::vector<std::size_t> GlslTokens::argumentBounds(std::size_t open) const {
    if (!match(open, {"("}))
        return {};
    const int directive = mTokens[open].directive;
    std::vector<std::size_t> bounds{open};
    int depth = 0;
    for (std::size_t index = open + 1; index < mTokens.size(); ++index) {
        const GlslToken& token = mTokens[index];
        if (token.directive != directive) {
            // A macro ends with its line, but a call in plain code may have #if lines among its arguments.
            if (directive != 0)
                break;
        } else if (token.text == ";") {
            break;
        } else if (token.text == "(") {
            ++depth;
        } else if (token.text == "," && depth == 0) {
            bounds.push_back(index);
        } else if (token.text == ")" && depth-- == 0) {
            bounds.push_back(index);
            return bounds;
        }
    }
    return {};
}

std::string applyEdits(std::string_view text, std::vector<TextEdit> edits) {
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return std::pair(edit.offset, edit.length); });
    std::string result;
    std::size_t copied = 0;
    for (const TextEdit& edit : edits) {
        result.append(text.substr(copied, edit.offset - copied)).append(edit.text);
        copied = edit.offset + edit.length;
    }
    return result.append(text.substr(copied));
}

} // namespace omwfx
