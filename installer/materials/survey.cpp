#include "installer/materials/survey.hpp"

#include "installer/materials/marker_maps.hpp"
#include "installer/system/files.hpp"

#include <algorithm>

namespace installer {
namespace {

/// What a texture is to the others, by their names.
struct Role {
    bool isMap = false;
    bool mayBeMap = false;
    bool hasSpecularMap = false;
};

/// One for each of the sorted `names`.
std::vector<Role> rolesOf(const Words& names, std::string_view specularSuffix) {
    constexpr std::string_view otherSuffixes[]{"_spec", "_diffusespec", "_nh"};
    // With no suffix the engine takes each texture as its own map, and a marker would replace it.
    std::vector<Role> roles(names.size(), {.hasSpecularMap = specularSuffix.empty()});
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto owner = [&](std::string_view suffix) -> Role* {
            const std::string name = mappedName(names[index], suffix);
            const auto found = name.empty() ? names.end() : std::ranges::lower_bound(names, name);
            return found != names.end() && *found == name ? &roles[found - names.begin()] : nullptr;
        };
        Role* const mapped = owner(specularSuffix);
        if (mapped != nullptr)
            mapped->hasSpecularMap = true;
        roles[index].isMap = mapped != nullptr || std::ranges::any_of(otherSuffixes, owner);
        roles[index].mayBeMap = owner("_n") != nullptr;
    }
    return roles;
}

} // namespace

MaterialRules rulesOf(const Configuration& configuration, const DataFiles& files) {
    std::vector<Path> paths = files.materialRules;
    for (const Path& directory : configuration.directories)
        for (const DirectoryEntry& entry : listDirectory(directory))
            if (equalIgnoringCase(entry.name, materialRulesName)) {
                const Path file = directory / toPath(entry.name);
                std::erase(paths, file);
                paths.push_back(file);
            }
    return MaterialRules(paths);
}

MaterialSurvey surveyMaterials(const Configuration& configuration, const DataFiles& files) {
    using Source = TextureMaterial::Source;
    const MaterialRules rules = rulesOf(configuration, files);
    MaterialSurvey survey{.settings = configuration.specularMaps(), .problems = rules.problems()};
    Words names = findTextures(files);
    const std::vector<Role> roles = rolesOf(names, normalisedPath(survey.settings.pattern));
    survey.textures.reserve(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (roles[index].isMap)
            continue;
        std::string& name = names[index];
        const auto& [material, place] = rules.judge(name);
        Source source = place.empty() ? Source::BuiltInRule : Source::AddedRule;
        if (roles[index].hasSpecularMap)
            source = Source::SpecularMap;
        else if (material == Material::Unknown || !canBeMarked(name))
            source = Source::None;
        if (source == Source::SpecularMap && survey.settings.enabled && !place.empty())
            survey.overriddenRules[place].push_back(name);
        survey.textures.push_back({std::move(name), material, source, roles[index].mayBeMap});
    }
    return survey;
}

} // namespace installer
