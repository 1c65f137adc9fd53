#include "installer/game/config_text.hpp"

#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>

namespace installer {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::string_view lineBreakOf(std::string_view text) {
    const std::size_t first = text.find('\n');
    const bool isWindows = first == std::string_view::npos ? onWindows : text.substr(0, first).ends_with('\r');
    return isWindows ? "\r\n" : "\n";
}

} // namespace

std::optional<std::string> readConfigFile(const Path& file) {
    std::optional<std::string> text = readFile(file);
    if (text && contains(*text, {"\0", 1}))
        throw std::runtime_error(toText(file) + " is saved as UTF-16 (\"Unicode\") or is damaged, and OpenMW cannot "
                                                "read it. Save it as UTF-8.");
    if (text && !contains(*text, "\n") && contains(trim(*text), "\r"))
        throw std::runtime_error(toText(file) + " has old Mac line ends (CR), so OpenMW reads it as one line. "
                                                "Save it with LF or CRLF.");
    return text;
}

bool hasByteOrderMark(std::string_view text) {
    return text.starts_with(byteOrderMark);
}

std::vector<ConfigLine> configLines(std::string_view text) {
    std::vector<ConfigLine> lines;
    std::size_t begin = hasByteOrderMark(text) ? byteOrderMark.size() : 0;
    for (int number = 1; begin < text.size(); ++number) {
        const std::size_t end = std::min(text.find('\n', begin), text.size() - 1) + 1;
        const std::string_view line = trim(text.substr(begin, end - begin));
        if (!line.empty() && !line.starts_with('#'))
            lines.push_back({line, number, begin, end});
        begin = end;
    }
    return lines;
}

std::optional<Assignment> splitAssignment(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos)
        return std::nullopt;
    return Assignment{trim(line.substr(0, equals)), trim(line.substr(equals + 1))};
}

bool hasNoBreakSpace(const Assignment& assignment) {
    // The ordinary, the figure and the narrow one, and the two of no width.
    constexpr std::string_view spaces[]{"\u00A0", "\u2007", "\u202F", "\u200B", byteOrderMark};
    return std::ranges::any_of(spaces, [&](std::string_view space) {
        return contains(assignment.key, space) || assignment.value.starts_with(space) ||
               assignment.value.ends_with(space) || (assignment.key == "chain" && contains(assignment.value, space));
    });
}

std::string insertLines(std::string_view text, std::size_t offset, const Words& lines) {
    const std::string_view lineBreak = lineBreakOf(text);
    std::string result(text.substr(0, offset));
    if (!result.empty() && !result.ends_with('\n'))
        result += result.ends_with('\r') ? "\n" : lineBreak;
    return result.append(join(lines, lineBreak)).append(lineBreak).append(text.substr(offset));
}

std::string removeLine(std::string_view text, const ConfigLine& line) {
    return std::string(text).erase(line.begin, line.end - line.begin);
}

std::string replacePart(std::string_view text, std::string_view part, std::string_view replacement) {
    return std::string(text).replace(part.data() - text.data(), part.size(), replacement);
}

std::string describe(const Path& file, int line, std::string_view message) {
    return join({toText(file), std::to_string(line), " " + std::string(message)}, ":");
}

} // namespace installer
