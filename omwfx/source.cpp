#include "omwfx/source.hpp"

#include "omwfx/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace omwfx {
namespace {

constexpr std::size_t excerptReach = 120; ///< Bytes shown on either side of the column.

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

/// A file's control characters must not reach a terminal or a CI log.
std::string printable(std::string_view text) {
    std::string shown(text);
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char byte) { return (byte < ' ' && byte != '\t') || byte == 0x7F; },
        '?');
    return shown;
}

std::string describeAll(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text.append(text.empty() ? "" : "\n").append(describe(diagnostic));
    return text;
}

} // namespace

Diagnostic Source::diagnose(std::size_t offset, std::string_view message) const {
    const std::string_view before = std::string_view(text).substr(0, offset);
    std::string_view left = before.substr(before.rfind('\n') + 1);
    std::string_view right = std::string_view(text).substr(before.size(), excerptReach);
    right = right.substr(0, right.find_first_of("\r\n"));
    // A long line is cut between characters, not within one.
    while (!right.empty() && !startsCharacter(text[before.size() + right.size()]))
        right.remove_suffix(1);
    const auto line = static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1;
    const auto column = static_cast<int>(std::count_if(left.begin(), left.end(), startsCharacter)) + 1;

    left.remove_prefix(left.size() - std::min(left.size(), excerptReach));
    left.remove_prefix(std::find_if(left.begin(), left.end(), startsCharacter) - left.begin());
    std::string indent;
    for (const char byte : left)
        if (startsCharacter(byte))
            indent += byte == '\t' ? '\t' : ' ';
    return {printable(path), line, column, printable(message),
            fmt::format("{:>5} | {}{}\n      | {}^", line, printable(left), printable(right), indent)};
}

void Source::fail(std::size_t offset, std::string_view message) const {
    throw SourceError({diagnose(offset, message)});
}

SourceError::SourceError(std::vector<Diagnostic> found)
    : TechniqueError(describeAll(found)), diagnostics(std::move(found)) {}

std::string describe(const Diagnostic& diagnostic, std::string_view severity) {
    return fmt::format("{}:{}:{}: {}: {}\n{}", diagnostic.file, diagnostic.line, diagnostic.column, severity,
                       diagnostic.message, diagnostic.excerpt);
}

Source readSource(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error)
        throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), error.message()));
    std::string text(std::min<std::uintmax_t>(size, limits::textBytes + 1), '\0');
    if (!std::ifstream(file, std::ios::binary).read(text.data(), static_cast<std::streamsize>(text.size())))
        throw std::runtime_error(fmt::format("cannot read {}", file.string()));
    return {file.string(), std::move(text)};
}

} // namespace omwfx
