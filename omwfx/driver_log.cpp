#include "omwfx/driver_log.hpp"

#include "omwfx/text.hpp"

#include <algorithm>
#include <cstdio>
#include <sstream>

namespace omwfx {
namespace {

constexpr std::size_t mostErrors = 5;
constexpr std::size_t mostLogLines = 1000;
constexpr std::size_t longestMessage = 300;
constexpr auto npos = std::string_view::npos;

struct LogEntry {
    int line = 0; ///< 0 where the driver gives none.
    int column = 0;
    std::string message;
};

std::optional<LogEntry> readError(const std::string& text) {
    LogEntry entry;
    int length = 0;
    const char* start = text.c_str();
    // As Mesa, NVIDIA, and the drivers that follow the reference compiler write them.
    if (std::sscanf(start, "%*9d:%9d(%9d): %n", &entry.line, &entry.column, &length) < 2 &&
        std::sscanf(start, "%*9d(%9d) : %n", &entry.line, &length) < 1 &&
        std::sscanf(start, "ERROR: %*9d:%9d: %n", &entry.line, &length) < 1)
        entry.line = 0;
    entry.message = text.substr(length, longestMessage);
    const std::string lower = lowerCase(entry.message);
    if (lower.starts_with("warning") || lower.starts_with("preprocessor warning") ||
        lowerCase(text).find("error") == npos)
        return std::nullopt;
    for (const std::string_view prefix : {"error: ", "preprocessor error: "})
        if (entry.message.starts_with(prefix))
            entry.message.erase(0, prefix.size());
    entry.message = entry.message.substr(0, entry.message.find("; candidates are:"));
    return entry;
}

/// The first name that a message quotes, as in "`name' undeclared".
std::string_view quotedName(std::string_view message) {
    const std::size_t quote = message.find_first_of("`'\"");
    if (quote == npos)
        return {};
    const std::size_t end = wordEnd(message, quote + 1);
    return message.substr(end, 1).find_first_of("'\"(") == 0 ? message.substr(quote + 1, end - quote - 1) : "";
}

/// Mesa counts columns after its preprocessor, which leaves one space for each run of blanks and comments.
std::size_t positionOfColumn(std::string_view line, int column) {
    std::size_t at = 0;
    const auto blankEnd = [&] { return std::max(commentEnd(line, at), line.find_first_not_of(" \t", at)); };
    for (int counted = 1; at < line.size() && (counted < column || blankEnd() != at); ++counted) {
        if (blankEnd() == at)
            ++at;
        else
            while (at < line.size() && blankEnd() != at)
                at = blankEnd();
    }
    return at < line.size() ? at : std::min(line.find_first_not_of(" \t"), line.size());
}

/// Macros shift the driver's column, so a quoted name is the surer guide.
std::size_t positionInLine(std::string_view line, const LogEntry& entry) {
    const std::size_t counted = positionOfColumn(line, entry.column);
    const std::string_view name = quotedName(entry.message);
    std::size_t nearest = npos;
    if (!name.empty())
        for (std::size_t at = findWord(line, name); at != npos && (nearest == npos || at <= counted);
             at = findWord(line, name, at + name.size()))
            nearest = at;
    return nearest == npos ? counted : nearest;
}

std::size_t offsetWithoutLine(const Technique& technique, const Pass& pass, const LogEntry& entry) {
    const std::string_view name = quotedName(entry.message);
    return name.empty() ? pass.name.offset : technique.findWord(pass, name).value_or(pass.name.offset);
}

std::size_t offsetOfLine(std::string_view source, const Shader& shader, const LogEntry& entry) {
    const auto span = std::find_if(shader.spans.rbegin(), shader.spans.rend(),
                                   [&](const Shader::Span& candidate) { return candidate.firstLine <= entry.line; });
    std::size_t start = span->offset;
    if (!span->copied)
        return start;
    for (int line = span->firstLine; line < entry.line && source.find('\n', start) != npos; ++line)
        start = source.find('\n', start) + 1;
    return start + positionInLine(source.substr(start, source.find('\n', start) - start), entry);
}

} // namespace

std::vector<Diagnostic> locateDriverErrors(const Technique& technique, const Pass& pass, const Shader& shader,
                                           std::string_view log) {
    const Source& source = technique.source;
    std::vector<Diagnostic> found;
    std::istringstream lines{std::string(log)};
    std::string line;
    int lastLine = -1;
    for (std::size_t read = 0; read < mostLogLines && found.size() < mostErrors && std::getline(lines, line); ++read) {
        const std::optional<LogEntry> entry = readError(line);
        // Mesa lists the overloads that a call could have meant as errors too, indented.
        if (!entry || entry->message.starts_with(' '))
            continue;
        // An error on the same line as the last, or on an earlier one, is in the statement around it and follows from
        // it.
        if (entry->line <= lastLine)
            continue;
        lastLine = entry->line;
        const Diagnostic diagnostic = source.diagnose(entry->line > 0 ? offsetOfLine(source.text, shader, *entry)
                                                                      : offsetWithoutLine(technique, pass, *entry),
                                                      entry->message);
        // A repeated error has the same cure as the first.
        if (std::none_of(found.begin(), found.end(),
                         [&](const Diagnostic& earlier) { return earlier.message == diagnostic.message; }))
            found.push_back(diagnostic);
    }
    if (found.empty())
        found.push_back(source.diagnose(pass.name.offset,
                                        "the driver refused this pass: " + std::string(log.substr(0, longestMessage))));
    return found;
}

} // namespace omwfx
