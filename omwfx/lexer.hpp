#pragma once

#include "omwfx/technique.hpp"
#include "omwfx/variant.hpp"

namespace omwfx {

struct Token {
    /// A Reserved word, such as `fragment` or `true`, cannot be a Name.
    enum class Kind { Name, Reserved, Symbol, String, Integer, Float, End };

    Kind kind = Kind::End;
    std::string_view text; ///< As written, so a string has its quotes.
    std::size_t offset = 0;
    double number = 0;
};

/// Splits the text outside GLSL blocks into tokens, as one version of the engine does. Throws SourceError.
class Lexer {
public:
    Lexer(const Source& source, Engine engine) : mSource(source), mEngine(engine) {}

    Token next();
    const Token& peek();
    /// Straight after a block's opening brace: everything up to the brace that matches it, which is left to be read.
    Text glsl();

    [[nodiscard]] const Source& source() const { return mSource; }
    /// Where the last token that next() gave ends.
    [[nodiscard]] std::size_t previousEnd() const { return mPreviousEnd; }

private:
    Token scan();
    Token take(Token::Kind kind, std::size_t end, double number = 0);
    Token scanNumber();
    [[noreturn]] void failOnCharacter() const;

    const Source& mSource;
    Engine mEngine;
    std::size_t mPosition = 0;
    std::size_t mPreviousEnd = 0;
    std::optional<Token> mAhead;
};

} // namespace omwfx
