#pragma once

#include "omwfx/glsl_tokens.hpp"

#include <map>

namespace installer {

/// The text of the files in resources/shaders, by their paths from there.
using CoreShaders = std::map<std::string, std::string>;

struct ShaderSource {
    std::string name;
    std::string_view text;
    omwfx::GlslTokens tokens;
    std::map<std::size_t, std::string> insertions;
};
/// By name in lower case, as a pack made on Windows may spell its includes in any case.
using ShaderSources = std::multimap<std::string, ShaderSource>;

/// The result has views into `shaders`.
ShaderSources tokenise(const CoreShaders& shaders);

/// A directive, from its first character to after its closing quote, and the file that it names.
struct NamedFile {
    std::size_t begin = 0;
    std::size_t end = 0;
    ShaderSource* file = nullptr;
};

/// The files that follow `directive` in quotes. Like the engine, this does not care whether it is in a comment
/// (components/shader/shadermanager.cpp).
std::vector<NamedFile> namedFiles(const ShaderSource& source, std::string_view directive, ShaderSources& sources);

/// `root` and all that it includes.
std::vector<ShaderSource*> compilationUnit(ShaderSource& root, ShaderSources& sources);

[[noreturn]] void refuse(const ShaderSource& source, const std::string& reason);

} // namespace installer
