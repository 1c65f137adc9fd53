#pragma once

#include "omwfx/keywords.hpp"
#include "omwfx/lexer.hpp"

#include <functional>
#include <span>

namespace omwfx {

/// A key that a block or a header allows, and what reads its value.
struct Key {
    std::string_view name;
    std::function<void()> read;
};

/// Reads values of an expected kind, and says what was expected when it finds something else.
class Reader : public Lexer {
public:
    using Lexer::Lexer;

    /// Takes the next token if it is this symbol or reserved word.
    bool accept(std::string_view text);
    void expect(std::string_view text);
    [[noreturn]] void unexpected(std::string_view wanted);

    Text name();
    std::vector<Text> names();
    Text string();
    bool boolean();
    int integer();
    float real();
    Value value(ValueType type);
    Enumerant keyword(std::span<const keywords::Keyword> table, std::string_view kind);
    Enumerant lookUp(const Text& word, std::span<const keywords::Keyword> table, std::string_view kind) const;

    /// One "key = value".
    void assignment(std::span<const Key> keys);
    /// Every "key = value;" up to the block's closing brace.
    void body(std::span<const Key> keys);

private:
    Token nextOf(Token::Kind kind, std::string_view wanted);
};

} // namespace omwfx
