#pragma once

#include "installer/system/text.hpp"

#include <optional>

// What openmw.cfg and settings.cfg share. Both are edited in place as bytes, so that all else in them survives.
namespace installer {

/// A line that is neither blank nor a comment.
struct ConfigLine {
    std::string_view text; ///< Without the space around it.
    int number = 0;
    std::size_t begin = 0;
    std::size_t end = 0; ///< After its line break.
};

struct Assignment {
    std::string_view key;
    std::string_view value;
};

/// Nothing if the file is missing. Throws if it is saved in a way that the engine cannot read at all.
std::optional<std::string> readConfigFile(const Path& file);

bool hasByteOrderMark(std::string_view text);
std::vector<ConfigLine> configLines(std::string_view text);
/// Nothing without an equals sign.
std::optional<Assignment> splitAssignment(std::string_view line);

/// Text that is copied from a web page often has one beside the equals sign, or among the names of a chain.
/// The engine does not trim it.
bool hasNoBreakSpace(const Assignment& assignment);
inline constexpr auto noBreakSpaceProblem = "OpenMW misreads this line, which has a no-break space. Type it again.";

/// Adds whole lines at `offset`, which is the start of a line or the end, with the file's kind of line break.
std::string insertLines(std::string_view text, std::size_t offset, const Words& lines);
std::string removeLine(std::string_view text, const ConfigLine& line);
/// Replaces `part`, which is a view into `text`.
std::string replacePart(std::string_view text, std::string_view part, std::string_view replacement);

/// "FILE:LINE: MESSAGE".
std::string describe(const Path& file, int line, std::string_view message);

} // namespace installer
