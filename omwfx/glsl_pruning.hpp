#pragma once

#include "omwfx/glsl_names.hpp"

#include <unordered_map>

namespace omwfx {

/// GLSL that has not been preprocessed, split into its outermost declarations and directives so that each of its users
/// can be given only those that it needs.
class GlslLibrary {
public:
    explicit GlslLibrary(std::string text);
    GlslLibrary(const GlslLibrary&) = delete;
    GlslLibrary& operator=(const GlslLibrary&) = delete;

    /// The functions, constants, uniforms and macros that `user`, which follows the library, can come to name, and all
    /// its other declarations. This holds whichever way each #if goes, but lines are not kept in place. Where the
    /// preprocessor could hide a name or a declaration's end, it is the whole library.
    [[nodiscard]] std::string partFor(std::string_view user) const;
    [[nodiscard]] bool definesMacro(std::string_view name) const { return mNames.macros.contains(name); }

private:
    struct Part {
        std::size_t first = 0; ///< Among the tokens.
        std::size_t end = 0;
        std::vector<std::size_t> conditions; ///< The #if that it stands under, and of an #if its other branches.
    };

    /// False if it cannot be split.
    bool split();

    std::string mText;
    GlslTokens mTokens{mText};
    GlslNames mNames{mTokens};
    std::vector<Part> mParts;
    std::vector<std::size_t> mAlwaysKept;
    std::unordered_multimap<std::string_view, std::size_t> mDeclaring;
    bool mIsSplit = false;
};

} // namespace omwfx
