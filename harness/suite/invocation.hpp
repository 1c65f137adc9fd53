#pragma once

#include "harness/suite/suite.hpp"

namespace harness {

/// How a suite was run, so that the commands offered to its reader draw the same pictures.
struct Invocation {
    std::filesystem::path suiteFile = defaultSuiteFile;
    std::vector<std::pair<std::string, std::string>> options; ///< Names without dashes, and values.
    std::vector<std::string> globs;
    std::string shard;

    /// The same for those cases alone.
    [[nodiscard]] Invocation only(const std::vector<std::string>& names) const;
    /// The filters, the shard and the options, quoted for a POSIX shell. Each has a space before it.
    [[nodiscard]] std::string arguments() const;
    /// The whole line for `verb`, such as "test".
    [[nodiscard]] std::string command(std::string_view verb) const;
};

} // namespace harness
