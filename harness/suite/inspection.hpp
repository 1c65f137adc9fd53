#pragma once

#include "harness/render/render.hpp"

namespace harness {

/// What `render` is asked to give of a shot.
struct Inspection {
    struct Save {
        std::string technique; ///< Empty for whichever has the name.
        std::string name;      ///< Of a pass, or else of a target.
        std::filesystem::path file;
    };

    std::filesystem::path picture; ///< Empty for none.
    std::vector<Save> saves;
    std::vector<std::array<int, 2>> pixels;
    bool printsOmwBlock = false;

    /// Takes "[TECHNIQUE:]NAME=FILE". Throws std::invalid_argument.
    void addSave(std::string_view text);
    /// Takes "X,Y". Throws std::invalid_argument.
    void addPixel(std::string_view text, const Shot& shot);
    /// Every file that it writes.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;
};

/// Draws the shot, and writes and prints what was asked for. Throws as Renderer::render does, and before it writes
/// anything if a name to save is unknown or ambiguous.
Rendered inspect(Renderer& renderer, const Shot& shot, const Inspection& inspection);

} // namespace harness
