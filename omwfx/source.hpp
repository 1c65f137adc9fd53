#pragma once

#include "omwfx/error.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace omwfx {

/// Something wrong, and where in the author's file.
struct Diagnostic {
    std::string file;
    int line = 1;
    int column = 1; ///< In characters, from 1.
    std::string message;
    std::string excerpt; ///< The line, and under it a caret at the column.

    bool operator==(const Diagnostic&) const = default;
};

/// A file's text, and the name to report it under.
struct Source {
    std::string path;
    std::string text;

    [[nodiscard]] Diagnostic diagnose(std::size_t offset, std::string_view message) const;
    [[noreturn]] void fail(std::size_t offset, std::string_view message) const;
};

/// what() is every diagnostic, as describe() writes it.
class SourceError : public TechniqueError {
public:
    explicit SourceError(std::vector<Diagnostic> found);

    std::vector<Diagnostic> diagnostics;
};

/// "file:line:column: SEVERITY: message", then the excerpt.
std::string describe(const Diagnostic& diagnostic, std::string_view severity = "error");

/// Reads at most one byte more than limits::textBytes. Throws std::runtime_error if the file cannot be read.
Source readSource(const std::filesystem::path& file);

} // namespace omwfx
