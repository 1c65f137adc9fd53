#include "harness/suite/invocation.hpp"

#include "omwfx/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

std::string asShellWord(std::string_view text) {
    const auto isPlain = [](char letter) {
        return omwfx::isWordCharacter(letter) || std::string_view("-./,:+").find(letter) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain))
        return std::string(text);
    std::string word = "'";
    for (const char letter : text)
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return word + "'";
}

/// A value that starts with a dash would be read as the next option, were it a word of its own.
std::string asOption(std::string_view name, std::string_view value) {
    return fmt::format(" --{}{}{}", name, value.starts_with('-') ? "=" : " ", asShellWord(value));
}

/// Of the characters that are special in a glob, a name can hold only this one.
std::string globFor(std::string_view name) {
    std::string glob;
    for (const char letter : name)
        glob.append(letter == '[' ? "\\" : "").push_back(letter);
    return glob;
}

} // namespace

Invocation Invocation::only(const std::vector<std::string>& names) const {
    Invocation narrowed{suiteFile, options};
    std::ranges::transform(names, std::back_inserter(narrowed.globs), globFor);
    return narrowed;
}

std::string Invocation::arguments() const {
    std::string text;
    for (const std::string& glob : globs)
        text += asOption("filter", glob);
    if (!shard.empty())
        text += asOption("shard", shard);
    for (const auto& [name, value] : options)
        text += asOption(name, value);
    return text;
}

std::string Invocation::command(std::string_view verb) const {
    const std::string file = (suiteFile.string().starts_with('-') ? "./" : "") + suiteFile.string();
    return fmt::format("omwfx-harness {}{}{}", verb, suiteFile == defaultSuiteFile ? "" : " " + asShellWord(file),
                       arguments());
}

} // namespace harness
