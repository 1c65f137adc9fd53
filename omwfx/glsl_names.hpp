#pragma once

#include "omwfx/glsl_tokens.hpp"

#include <map>
#include <set>
#include <unordered_set>

namespace omwfx {

/// What can be told of the names in GLSL without preprocessing it, and so holds whichever way each #if goes.
struct GlslNames {
    using Set = std::set<std::string_view>;

    std::unordered_set<std::string_view> words;
    Set declared;          ///< Variables, parameters and functions.
    Set samplerParameters; ///< Those of the declared that are two-dimensional samplers.
    Set macroParameters;
    /// Each definition's tokens after the name, with those of the parameter list.
    std::multimap<std::string_view, std::vector<std::string_view>> macros;
    Set looseMacros;         ///< Those that may bring a comma or half a pair of brackets into a call.
    bool joinsWords = false; ///< With ##, or by continuing a line within a word.

    explicit GlslNames(const GlslTokens& tokens);

    /// Whether `name` could be made by joining two or more of the words.
    [[nodiscard]] bool mayJoin(std::string_view name) const;
    [[nodiscard]] bool mayName(std::string_view name) const { return words.contains(name) || mayJoin(name); }
};

} // namespace omwfx
