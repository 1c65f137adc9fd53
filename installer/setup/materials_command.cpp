#include "installer/materials/survey.hpp"
#include "installer/setup/commands.hpp"

namespace installer {

bool listMaterials(const Game& game, const Words& names, const Console& out, const Console& errors) {
    const DataFiles files = findDataFiles(game.configuration);
    Words problems;
    if (names.empty()) {
        const MaterialSurvey survey = surveyMaterials(game.configuration, files);
        for (const TextureMaterial& texture : survey.textures)
            out.stream << texture.name << '\t' << nameOf(texture.material) << '\n';
        problems = survey.problems;
        if (survey.textures.empty())
            problems.push_back("the game configured in " + toText(game.directory()) +
                               " has no textures. Name another with --config, or give the names to look up.");
    } else {
        const MaterialRules rules = rulesOf(game.configuration, files);
        for (const std::string& name : names)
            out.stream << name << '\t' << nameOf(rules.judge(name).material) << '\n';
        problems = rules.problems();
    }
    for (const std::string& problem : problems)
        errors.problem("mirrorwind: " + problem);
    return problems.empty();
}

} // namespace installer
