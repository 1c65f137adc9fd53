#include "installer/game/configuration.hpp"

#include "installer/system/files.hpp"

#include <algorithm>

namespace installer {
namespace {

Layer readLayer(const OpenmwCfg& file, const Engine& engine, const Path& directory, Words& problems) {
    problems.insert(problems.end(), file.problems.begin(), file.problems.end());
    Layer layer;
    for (const Option& option : file.options) {
        if (option.isIgnored)
            continue;
        layer.take(option.key, option.value, engine, directory);
        // A folder's name may have a # too.
        if (option.key == "data" && !option.value.starts_with('"') && contains(option.value, "#") &&
            !isDirectory(layer.data.back()))
            problems.push_back(describe(directory / "openmw.cfg", option.line.number,
                                        "OpenMW takes the # and what follows as part of the path, and finds no such "
                                        "folder. Give a comment a line of its own."));
    }
    return layer;
}

template <class Value>
void compose(std::vector<Value>& values, const std::vector<Value>& later, bool replace) {
    if (replace)
        values.clear();
    values.insert(values.end(), later.begin(), later.end());
}

} // namespace

bool Layer::take(std::string_view key, std::string_view value, const Engine& engine, const Path& directory) {
    const auto path = [&] { return engine.resolve(unquotePath(value), directory); };
    if (key == "config")
        config.push_back(directoryName(path()));
    else if (key == "data")
        data.push_back(path());
    else if (key == "data-local")
        dataLocal = path();
    else if (key == "resources")
        resources = path();
    else if (key == "fallback-archive")
        archives.emplace_back(value);
    else if (key == "replace")
        replace.emplace_back(value);
    else
        return false;
    return true;
}

bool Layer::replaces(std::string_view key) const {
    return std::ranges::find(replace, key) != replace.end();
}

PostProcessing Configuration::inheritedSettings() const {
    PostProcessing settings;
    for (std::size_t index = 0; index + 1 < directories.size(); ++index) {
        const Path file = directories[index] / "settings.cfg";
        settings = settings.overriddenBy(SettingsCfg(readConfigFile(file).value_or(""), file));
    }
    return settings;
}

SpecularMaps Configuration::inheritedSpecularMaps() const {
    SpecularMaps settings;
    for (std::size_t index = 0; index + 1 < directories.size(); ++index)
        settings = settings.overriddenBy(readConfigFile(directories[index] / "settings.cfg").value_or(""));
    return settings;
}

SpecularMaps Configuration::specularMaps() const {
    return inheritedSpecularMaps().overriddenBy(readConfigFile(playerDirectory() / "settings.cfg").value_or(""));
}

const OpenmwCfg& OpenmwCfgFiles::in(const Path& directory) {
    const Path file = directory / "openmw.cfg";
    if (!mFiles.contains(file))
        mFiles.try_emplace(file, mTexts[file] = readConfigFile(file).value_or(""), file);
    return mFiles.at(file);
}

Configuration readConfiguration(const Engine& engine, const Layer& commandLine, OpenmwCfgFiles& files) {
    Configuration result{.directories = {engine.baseConfig}};
    const auto read = [&](const Path& directory) {
        return readLayer(files.in(directory), engine, directory, result.problems);
    };
    // Every package of the engine begins so.
    const Layer usualBase{.config = {engine.userConfig}, .dataLocal = engine.userData / "data"};
    std::vector<Layer> layers{engine.baseConfig.empty() ? usualBase : read(engine.baseConfig)};

    // Depth first, with the command line's directories last.
    std::vector<Path> pending(commandLine.config.rbegin(), commandLine.config.rend());
    if (!commandLine.replaces("config"))
        pending.insert(pending.end(), layers[0].config.rbegin(), layers[0].config.rend());
    std::vector<Path> seen{engine.baseConfig};
    while (!pending.empty()) {
        const Path directory = pending.back();
        pending.pop_back();
        if (directory.empty() ||
            std::ranges::any_of(seen, [&](const Path& old) { return isSamePlace(old, directory); }))
            continue;
        seen.push_back(directory);
        const Layer layer = read(directory);
        if (layer.replaces("config")) {
            layers.resize(1);
            result.directories.resize(1);
        }
        result.directories.push_back(directory);
        layers.push_back(layer);
        pending.insert(pending.end(), layer.config.rbegin(), layer.config.rend());
    }
    if (engine.baseConfig.empty() && result.directories.size() > 1)
        result.directories.erase(result.directories.begin());

    layers.push_back(commandLine);
    for (const Layer& layer : layers) {
        compose(result.data, layer.data, layer.replaces("data"));
        compose(result.archives, layer.archives, layer.replaces("fallback-archive"));
        result.dataLocal = layer.dataLocal.value_or(result.dataLocal);
        result.resources = layer.resources.value_or(result.resources);
    }
    return result;
}

Path directoryName(const Path& path) {
    const bool endsIdly = path.has_relative_path() && (path.filename().empty() || path.filename() == ".");
    return endsIdly ? directoryName(path.parent_path()) : path;
}

} // namespace installer
