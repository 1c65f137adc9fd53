#include "installer/play/plan.hpp"

#include "installer/game/techniques.hpp"
#include "installer/materials/marker_maps.hpp"
#include "installer/play/core_shaders.hpp"
#include "installer/play/material_patch.hpp"
#include "installer/system/files.hpp"
#include "omwfx/materials.hpp"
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
    if (game.isTooOld())
        throw std::runtime_error("OpenMW " + game.version() + " is too old; Mirrorwind needs 0.49 or later");
}

/// If it cannot be done, the shaders are left as they are, so that their normals can still be packed.
MaterialPatch planMaterials(const Configuration& configuration, const DataFiles& data, const CoreShaders& shaders,
                            Plan& plan) try {
    MaterialPatch patch = patchForMaterials(shaders);
    plan.materials = surveyMaterials(configuration, data);
    if (std::string archive = markerArchive(*plan.materials); !archive.empty()) {
        plan.files["overlay/" + std::string(markerArchiveName)].contents = std::move(archive);
        plan.hasMarkers = true;
    }
    return patch;
} catch (const std::runtime_error& reason) {
    if (!plan.packs)
        throw;
    plan.whyNoMaterials = reason.what();
    return {shaders};
}

void planResources(const Configuration& configuration, const DataFiles& data, Plan& plan) {
    const Path& resources = configuration.resources;
    WantedFiles& files = plan.files;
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
    MaterialPatch patch = planMaterials(configuration, data, shaders, plan);
    if (plan.packs)
        patch.shaders = patchCoreShaders(patch.shaders);
    patch.shaders.merge(patch.twins);
    for (auto& [name, text] : patch.shaders)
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

void planOverlay(const DataFiles& data, Plan& plan) {
    const std::map<std::string, TechniqueFile> techniques = findTechniques(data);
    const auto withMaterials = [&](const std::string& text) {
        return plan.materials ? omwfx::rewriteForMaterials(text) : text;
    };
    for (const auto& [key, technique] : techniques) {
        const std::string text = readPart(technique.file, technique.offset, technique.size);
        const std::string unpacking = plan.packs ? rewriteTechnique(technique, text) : text;
        if (unpacking != text)
            plan.rewritten.push_back(toText(toPath(technique.name).stem()));
        // This one keeps alpha, and the engine loads it too early to give it the resolution that the rewriting needs.
        const bool isInternal = key == "internal_distortion.omwfx";
        if (std::string rewritten = isInternal ? unpacking : withMaterials(unpacking); rewritten != text)
            plan.files["overlay/shaders/" + technique.name].contents = std::move(rewritten);
    }
    // The built-in pack stands in if none is installed, or a mod manager has dropped its line from openmw.cfg.
    for (const auto& [path, contents] : embedded::pack::files) {
        const std::string name = toText(toPath(path).filename());
        const bool isTechnique = isTechniqueName(name);
        if (techniques.contains(isTechnique ? name : "mirrorwind.omwfx"))
            continue;
        std::string text(contents);
        if (isTechnique)
            text = withMaterials(plan.packs ? omwfx::rewriteForPackedNormals(text) : text);
        plan.files["overlay/" + std::string(path)].contents = std::move(text);
    }
}

} // namespace

Plan planPlay(const Game& game, const DataFiles& data) {
    requireKnownVersion(game);
    Plan plan{.packs = !game.hasFloatNormals()};
    planResources(game.configuration, data, plan);
    planOverlay(data, plan);
    for (const auto& [name, file] : filesHiddenByCopying(game.configuration)) {
        // By their contents, as another mod's file may have the same size and time.
        plan.files["restored/" + name].contents = readFile(file).value_or("");
        plan.restores = true;
    }
    return plan;
}

} // namespace installer
