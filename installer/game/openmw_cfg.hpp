#pragma once

#include "installer/game/config_text.hpp"

namespace installer {

struct Option {
    ConfigLine line;
    std::string_view key;
    std::string_view value;
    bool isIgnored = false; ///< By the engine, because of a [section] above it or a byte order mark before it.
};

/// An openmw.cfg as the engine reads it (components/files/configfileparser.cpp). It keeps views into the text.
struct OpenmwCfg {
    std::vector<Option> options;
    std::size_t endOfOptions = 0; ///< The first [section], or the end of the text.
    Words problems;

    /// `file` is for the messages.
    explicit OpenmwCfg(std::string_view text, const Path& file = {});
};

/// A path's value is as it stands, or in quotes with & as the escape.
std::string unquotePath(std::string_view value);
std::string quotePath(const std::string& path);

} // namespace installer
