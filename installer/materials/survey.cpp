#include "installer/materials/survey.hpp"

#include "installer/materials/marker_maps.hpp"
#include "installer/system/files.hpp"

#include <algorithm>

namespace installer {

MaterialRules rulesOf(const Configuration& configuration, const DataFiles& files) {
    std::vector<Path> paths = files.materialRules;
    for (const Path& directory : configuration.directories)
        for (const Path& entry : listDirectory(directory))
            if (equalIgnoringCase(toText(entry.filename()), materialRulesName)) {
                std::erase(paths, entry);
                paths.push_back(entry);
            }
    return MaterialRules(paths);
}

MaterialSurvey surveyMaterials(const Configuration& configuration) {
    using Source = TextureMaterial::Source;
    const DataFiles files = findDataFiles(configuration);
    const MaterialRules rules = rulesOf(configuration, files);
    const Textures textures(files);
    MaterialSurvey survey{.settings = configuration.specularMaps(), .problems = rules.problems()};
    const std::string suffix = normalisedPath(survey.settings.pattern);
    const std::array<std::string_view, 4> mapSuffixes{suffix, "_spec", "_diffusespec", "_nh"};
    survey.textures.reserve(textures.names().size());
    for (const std::string& name : textures.names()) {
        if (std::ranges::any_of(mapSuffixes, [&](std::string_view other) { return textures.isMap(name, other); }))
            continue;
        const auto& [material, place] = rules.judge(name);
        Source source = place.empty() ? Source::BuiltInRule : Source::AddedRule;
        if (textures.hasMap(name, suffix))
            source = Source::SpecularMap;
        else if (material == Material::Unknown || !canBeMarked(name))
            source = Source::None;
        if (source == Source::SpecularMap && survey.settings.enabled && !place.empty())
            survey.overriddenRules[place].push_back(name);
        survey.textures.push_back({name, material, source, textures.isMap(name, "_n")});
    }
    return survey;
}

} // namespace installer
