#pragma once

#include "omwfx/text.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace omwfx {

/// A word, a number or one punctuation mark of GLSL that has not been preprocessed.
struct GlslToken {
    std::string_view text;
    std::size_t offset = 0;
    int directive = 0;          ///< The same number for all tokens of one preprocessor line, and 0 outside any.
    bool continuesWord = false; ///< Only a backslash and a line break part it from the word before it.

    [[nodiscard]] bool isWord() const { return !text.empty() && isWordCharacter(text.front()); }
    [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

/// The tokens of `text[begin, end)`, without comments. Offsets are into the whole of `text`.
class GlslTokens {
public:
    GlslTokens() = default;
    explicit GlslTokens(std::string_view text) { append(text, 0, text.size()); }
    void append(std::string_view text, std::size_t begin, std::size_t end);

    [[nodiscard]] std::size_t size() const { return mTokens.size(); }
    /// An empty token beyond either end, so that looking around needs no bounds check.
    [[nodiscard]] const GlslToken& operator[](std::size_t index) const {
        static constexpr GlslToken none;
        return index < mTokens.size() ? mTokens[index] : none;
    }
    /// Whether the tokens from `index` on are exactly `words`.
    [[nodiscard]] bool match(std::size_t index, std::initializer_list<std::string_view> words) const {
        for (const std::string_view word : words)
            if ((*this)[index++].text != word)
                return false;
        return true;
    }
    /// Each index at which the tokens of `code` stand, however they are spaced.
    [[nodiscard]] std::vector<std::size_t> find(std::string_view code) const;
    /// For the "(" at `open`: itself, the commas between its arguments, and its ")". Empty if it is never closed.
    [[nodiscard]] std::vector<std::size_t> argumentBounds(std::size_t open) const;

private:
    std::vector<GlslToken> mTokens;
    int mDirectives = 0;
};

/// Replaces `length` bytes at `offset`. Insertions at one offset keep their order.
struct TextEdit {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string text;
};

std::string applyEdits(std::string_view text, std::vector<TextEdit> edits);

} // namespace omwfx
