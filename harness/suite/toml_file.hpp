#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace harness {

/// One `key = value` of a suite file, with the value as it would be typed on a command line.
struct Entry {
    std::string key;   ///< In lower case, with '-' for '_'.
    std::string place; ///< file:line:column
    /// One for a plain value, and one for each element of an array. A table gives `inner:innermost=value` for each
    /// leaf.
    std::vector<std::string> values;
};

struct Section {
    std::string place;          ///< file:line
    std::vector<Entry> entries; ///< In the order of their keys.
};

/// A suite file's syntax, with none of its meaning.
struct TomlFile {
    Section defaults;
    std::vector<Section> cases;
};

/// Throws std::runtime_error, with the place and the cause.
TomlFile readTomlFile(const std::filesystem::path& file);

/// In double quotes, on one line, as both TOML and YAML read them.
std::string inQuotes(std::string_view text);

} // namespace harness
