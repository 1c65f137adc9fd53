#include "omwfx/reader.hpp"

#include "omwfx/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace omwfx {
namespace {

constexpr std::size_t longestQuotation = 40;

/// The entry that `word` names. The error suggests the nearest, or else lists them all.
template <typename Entry>
const Entry& entryFor(const Source& source, const Text& word, std::span<const Entry> table,
                      std::string_view Entry::*spelling, std::string_view kind) {
    std::vector<std::string_view> known;
    for (const Entry& entry : table) {
        if (entry.*spelling == word.value)
            return entry;
        known.push_back(entry.*spelling);
    }
    const std::string hint = didYouMean(word.value, known);
    source.fail(word.offset, fmt::format("unknown {} '{}'{}", kind, word.value.substr(0, longestQuotation),
                                         hint.empty() ? fmt::format("; use {}", fmt::join(known, ", ")) : hint));
}

} // namespace

bool Reader::accept(std::string_view text) {
    if (peek().text != text)
        return false;
    next();
    return true;
}

void Reader::expect(std::string_view text) {
    if (accept(text))
        return;
    if (text == ";" && source().text.find('\n', previousEnd()) < peek().offset)
        source().fail(previousEnd(), "expected ';' at the end of this line");
    unexpected(fmt::format("'{}'", text));
}

void Reader::unexpected(std::string_view wanted) {
    const Token& token = peek();
    if (token.kind == Token::Kind::End)
        source().fail(previousEnd(), fmt::format("expected {}, but the file ends here", wanted));
    source().fail(token.offset, fmt::format("expected {}, but found {}'{}'", wanted,
                                            token.kind == Token::Kind::Reserved ? "the reserved word " : "",
                                            token.text.substr(0, std::min(token.text.find('\n'), longestQuotation))));
}

Token Reader::nextOf(Token::Kind kind, std::string_view wanted) {
    if (peek().kind != kind)
        unexpected(wanted);
    return next();
}

Text Reader::name() {
    const Token token = nextOf(Token::Kind::Name, "a name");
    return {std::string(token.text), token.offset};
}

std::vector<Text> Reader::names() {
    std::vector<Text> list{name()};
    while (accept(","))
        list.push_back(name());
    return list;
}

Text Reader::string() {
    const Token token = nextOf(Token::Kind::String, "a string in double quotes");
    return {std::string(token.text.substr(1, token.text.size() - 2)), token.offset + 1};
}

bool Reader::boolean() {
    if (peek().text != "true" && peek().text != "false")
        unexpected("'true' or 'false'");
    return next().text == "true";
}

int Reader::integer() {
    return static_cast<int>(nextOf(Token::Kind::Integer, "an integer").number);
}

float Reader::real() {
    const Token token = peek().kind == Token::Kind::Integer ? next() : nextOf(Token::Kind::Float, "a number");
    return static_cast<float>(token.number);
}

Value Reader::value(ValueType type) {
    if (type == ValueType::Bool)
        return {boolean() ? 1.0 : 0.0};
    if (type == ValueType::Int)
        return {static_cast<double>(integer())};
    if (type == ValueType::Float)
        return {real()};

    expect(typeName(type));
    expect("(");
    Value components{real()};
    while (std::ssize(components) < componentCount(type)) {
        if (!accept(","))
            unexpected(fmt::format("',' (a {} takes all {} numbers here)", typeName(type), componentCount(type)));
        components.push_back(real());
    }
    expect(")");
    return components;
}

Enumerant Reader::keyword(std::span<const keywords::Keyword> table, std::string_view kind) {
    return lookUp(name(), table, kind);
}

Enumerant Reader::lookUp(const Text& word, std::span<const keywords::Keyword> table, std::string_view kind) const {
    return entryFor(source(), word, table, &keywords::Keyword::word, kind).value;
}

void Reader::assignment(std::span<const Key> keys) {
    if (peek().kind != Token::Kind::Name)
        unexpected("a key");
    const Text word = name();
    const Key& key = entryFor(source(), word, keys, &Key::name, "key");
    expect("=");
    key.read();
}

void Reader::body(std::span<const Key> keys) {
    while (peek().text != "}") {
        if (peek().kind != Token::Kind::Name)
            unexpected("a key or '}'");
        assignment(keys);
        expect(";");
    }
}

} // namespace omwfx
