#include "installer/play/shader_sources.hpp"

#include "installer/system/text.hpp"

#include <algorithm>

namespace installer {

ShaderSources tokenise(const CoreShaders& shaders) {
    ShaderSources sources;
    for (const auto& [name, text] : shaders)
        sources.emplace(omwfx::lowerCase(name), ShaderSource{name, text, omwfx::GlslTokens(text)});
    return sources;
}

std::vector<NamedFile> namedFiles(const ShaderSource& source, std::string_view directive, ShaderSources& sources) {
    std::vector<NamedFile> files;
    const std::string_view text = source.text;
    for (std::size_t at = text.find(directive); at != std::string_view::npos; at = text.find(directive, at + 1)) {
        const std::size_t begin = text.find('"', at) + 1;
        std::string name(text.substr(begin, text.find('"', begin) - begin));
        std::ranges::replace(name, '\\', '/');
        const bool isFromRoot =
            name.starts_with("lib") || name.starts_with("compatibility") || name.starts_with("core");
        const Path from = isFromRoot                ? ""
                          : directive == "#include" ? toPath(source.name).parent_path()
                                                    : "compatibility";
        const std::u8string key = (from / toPath(name)).lexically_normal().generic_u8string();
        for (auto [file, end] = sources.equal_range(omwfx::lowerCase(std::string(key.begin(), key.end()))); file != end;
             ++file)
            files.push_back({at, begin + name.size() + 1, &file->second});
    }
    return files;
}

std::vector<ShaderSource*> compilationUnit(ShaderSource& root, ShaderSources& sources) {
    std::vector<ShaderSource*> unit{&root};
    for (std::size_t index = 0; index < unit.size(); ++index)
        for (const NamedFile& included : namedFiles(*unit[index], "#include", sources))
            if (std::ranges::find(unit, included.file) == unit.end())
                unit.push_back(included.file);
    return unit;
}

void refuse(const ShaderSource& source, const std::string& reason) {
    throw std::runtime_error("the core shader " + source.name + " " + reason);
}

} // namespace installer
