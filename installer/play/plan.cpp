#include "installer/play/plan.hpp"

#include "installer/game/techniques.hpp"
#include "installer/play/core_shaders.hpp"
#include "installer/system/files.hpp"
#include "omwfx/packed_normals.hpp"

#include <embedded/pack.hpp>

namespace installer {
namespace {

void requireKnownVersion(const Game& game) {
    const Path& resources = game.configuration.resources;
    if (resources.empty())
        throw std::runtime_error("OpenMW's resources folder was not found; name it with --resources");
    if (game.release() == 0)
        throw std::runtime_error(toText(resources / "version") + " does not say which version of OpenMW this is");
    if (game.release() >= 52)
        throw std::runtime_error("OpenMW " + game.version() + " needs no patch, as its own normals are as fine");
    if (game.release() < 49)
        throw std::runtime_error("OpenMW " + game.version() + " is too old; Mirrorwind needs 0.49 or later");
}

void planResources(const Path& resources, WantedFiles& files) {
    constexpr std::string_view shaderFolder = "shaders/";
    CoreShaders shaders;
    // Flatpak and Nix give all files one time, but each build of theirs has a place of its own.
    const std::string origin =
        toText(std::filesystem::canonical(resources)) + "\n" + readFile(resources / "version").value_or("");
    for (const std::string& name : listTree(resources)) {
        const Path file = resources / toPath(name);
        if (equalIgnoringCase(name.substr(0, shaderFolder.size()), shaderFolder))
            shaders[name.substr(shaderFolder.size())] = readFile(file).value_or("");
        else
            files["resources/" + name].copyOf = file;
    }
    for (auto& [name, text] : patchCoreShaders(shaders))
        files["resources/shaders/" + name].contents = std::move(text);
    files[std::string(originFile)].contents = origin;
}

/// Also one that is not in the chain stops the packing, as the player or a script may turn it on in the game.
std::string rewriteTechnique(const TechniqueFile& technique, const std::string& text) {
    try {
        return omwfx::rewriteForPackedNormals(text);
    } catch (const omwfx::CannotRewrite& reason) {
        const std::string archived = technique.offset == 0 ? "" : technique.name + " in ";
        throw std::runtime_error("the shader " + archived + toText(technique.file) +
                                 " would lose its picture: " + reason.what());
    }
}

void planOverlay(const Configuration& configuration, Plan& plan) {
    const std::map<std::string, TechniqueFile> techniques = findTechniques(configuration);
    for (const auto& [key, technique] : techniques) {
        const std::string text = readPart(technique.file, technique.offset, technique.size);
        if (std::string rewritten = rewriteTechnique(technique, text); rewritten != text) {
            plan.files["overlay/shaders/" + technique.name].contents = std::move(rewritten);
            plan.rewritten.push_back(toText(toPath(technique.name).stem()));
        }
    }
    // The built-in pack stands in if none is installed, or a mod manager has dropped its line from openmw.cfg.
    for (const auto& [path, contents] : embedded::pack::files) {
        const std::string name = toText(toPath(path).filename());
        const bool isTechnique = isTechniqueName(name);
        if (!techniques.contains(isTechnique ? name : "mirrorwind.omwfx"))
            plan.files["overlay/" + std::string(path)].contents =
                isTechnique ? omwfx::rewriteForPackedNormals(contents) : std::string(contents);
    }
}

} // namespace

Plan planPackedNormals(const Game& game) {
    requireKnownVersion(game);
    Plan plan;
    planResources(game.configuration.resources, plan.files);
    planOverlay(game.configuration, plan);
    for (const auto& [name, file] : filesHiddenByCopying(game.configuration)) {
        // By their contents, as another mod's file may have the same size and time.
        plan.files["restored/" + name].contents = readFile(file).value_or("");
        plan.restores = true;
    }
    return plan;
}

} // namespace installer
