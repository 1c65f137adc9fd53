#include "omwfx/lexer.hpp"

#include "omwfx/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>

namespace omwfx {
namespace {

constexpr std::string_view blanks = " \t\n\v\f\r";

constexpr auto reservedWords = std::to_array<std::string_view>(
    {"shared",       "technique",  "render_target", "vertex",        "fragment",    "compute",      "sampler_1d",
     "sampler_2d",   "sampler_3d", "uniform_bool",  "uniform_float", "uniform_int", "uniform_vec2", "uniform_vec3",
     "uniform_vec4", "true",       "false",         "vec2",          "vec3",        "vec4"});

bool isAmong(char character, std::string_view set) {
    return set.find(character) != std::string_view::npos;
}

} // namespace

Token Lexer::next() {
    const Token token = peek();
    mAhead.reset();
    mPreviousEnd = token.offset + token.text.size();
    return token;
}

const Token& Lexer::peek() {
    if (!mAhead)
        mAhead = scan();
    return *mAhead;
}

Text Lexer::glsl() {
    const std::string& text = mSource.text;
    const std::size_t start = mPosition;
    std::size_t depth = 1;
    for (std::size_t at = start; (at = text.find_first_of("/{}", at)) != std::string::npos;) {
        if (const std::size_t end = commentEnd(text, at); end != at) {
            at = end;
            continue;
        }
        if (text[at] == '{')
            ++depth;
        if (text[at] == '}' && --depth == 0) {
            // The engine reads the character before the brace a second time, as if it were outside the block.
            if (at != start && !isAmong(text[at - 1], blanks))
                mSource.fail(at, "OpenMW needs a space or a line break before the '}' that closes a GLSL block");
            mPosition = at;
            return {text.substr(start, at - start), start};
        }
        ++at;
    }
    if (hasBareCrLineEnds(text))
        mSource.fail(start - 1, "lines end with CR alone, so a // comment never ends; save the file with LF or CRLF");
    mSource.fail(start - 1, "this '{' is never closed");
}

Token Lexer::take(Token::Kind kind, std::size_t end, double number) {
    const Token token{kind, std::string_view(mSource.text).substr(mPosition, end - mPosition), mPosition, number};
    mPosition = end;
    return token;
}

Token Lexer::scan() {
    const std::string& text = mSource.text;
    mPosition = std::min(text.find_first_not_of(blanks, mPosition), text.size());
    if (mPosition == text.size())
        return take(Token::Kind::End, mPosition);

    const char first = text[mPosition];
    if (isAmong(first, "={}():;|,"))
        return take(Token::Kind::Symbol, mPosition + 1);
    if (isAmong(first, "0123456789.-"))
        return scanNumber();
    if (first == '"') {
        const std::size_t close = text.find('"', mPosition + 1);
        if (close == std::string::npos)
            mSource.fail(mPosition, "this string is never closed");
        return take(Token::Kind::String, close + 1);
    }
    if (first == '_' || !isWordCharacter(first))
        failOnCharacter();

    Token word = take(Token::Kind::Name, wordEnd(text, mPosition));
    if (std::find(reservedWords.begin(), reservedWords.end(), word.text) != reservedWords.end())
        word.kind = Token::Kind::Reserved;
    return word;
}

Token Lexer::scanNumber() {
    const char* start = mSource.text.c_str() + mPosition;
    char* stop = nullptr;
    const double value = std::strtod(start, &stop);
    if (stop == start)
        mSource.fail(mPosition, fmt::format("expected digits straight after '{}'", *start));
    std::size_t end = mPosition + (stop - start);
    const std::string spelling = lowerCase({start, stop});
    const bool fitsInt = value > INT_MIN - 1.0 && value < INT_MAX + 1.0;
    const bool hasSuffix = *stop == 'f' || *stop == 'F';

    if (mEngine == Engine::V049) {
        // Only a point makes a float, so 1e-3 is the integer 0. An integer out of range is what x86 makes of it.
        if (isAmong('.', spelling))
            return take(Token::Kind::Float, end, static_cast<float>(value));
        return take(Token::Kind::Integer, end, fitsInt ? std::trunc(value) : INT_MIN);
    }

    end += hasSuffix ? 1 : 0;
    if (!std::isfinite(value) || isAmong('x', spelling))
        return take(Token::Kind::Name, end);
    const bool isFloat = hasSuffix || spelling.find_first_of(".e") != std::string::npos;
    if (isFloat ? !std::isfinite(static_cast<float>(value)) : !fitsInt)
        mSource.fail(mPosition, fmt::format("this number is too large for {}", isFloat ? "a float" : "an integer"));
    return isFloat ? take(Token::Kind::Float, end, static_cast<float>(value))
                   : take(Token::Kind::Integer, end, static_cast<int>(value));
}

void Lexer::failOnCharacter() const {
    constexpr std::pair<std::string_view, std::string_view> causes[]{
        {"\xEF\xBB\xBF", "OpenMW rejects a byte order mark; save the file as UTF-8 without one"},
        {"\xFF\xFE", "OpenMW cannot read UTF-16; save the file as UTF-8 without a byte order mark"},
        {"\xFE\xFF", "OpenMW cannot read UTF-16; save the file as UTF-8 without a byte order mark"},
        {{"\0", 1}, "unexpected zero byte; if the file is UTF-16, save it as UTF-8 without a byte order mark"},
        {"\xC2\xA0", "this is a no-break space; replace it with an ordinary one"},
        {"\xE2\x80\x9C", "strings take straight double quotes"},
        {"'", "strings take straight double quotes"},
        {"//", "comments are allowed only inside shared, vertex and fragment blocks"},
        {"/*", "comments are allowed only inside shared, vertex and fragment blocks"},
        {"#", "directives are allowed only inside shared, vertex and fragment blocks, and there is no #include"},
        {"_", "a name must start with a letter"},
    };
    const std::string_view rest = std::string_view(mSource.text).substr(mPosition);
    for (const auto& [start, cause] : causes)
        if (rest.starts_with(start))
            mSource.fail(mPosition, cause);
    const auto byte = static_cast<unsigned char>(rest.front());
    mSource.fail(mPosition, byte > ' ' && byte < 0x7F
                                ? fmt::format("unexpected '{}'", rest.front())
                                : fmt::format("unexpected byte 0x{:02X}; only strings and comments may hold it", byte));
}

} // namespace omwfx
