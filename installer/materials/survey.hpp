#pragma once

#include "installer/game/textures.hpp"
#include "installer/materials/rules.hpp"

#include <map>

namespace installer {

/// The built-in rules, then the mods' in their order, then the player's.
MaterialRules rulesOf(const Configuration& configuration, const DataFiles& files);

struct TextureMaterial {
    enum class Source : std::uint8_t { None, SpecularMap, BuiltInRule, AddedRule };

    std::string name;
    Material material = Material::Unknown; ///< By its name, also where a specular map decides instead.
    Source source = Source::None;
    bool mayBeMap = false; ///< Its name is that of another's normal map, as the names of some necks are.
};

/// What `play` knows of the player's textures.
struct MaterialSurvey {
    std::vector<TextureMaterial> textures; ///< Sorted by name.
    SpecularMaps settings;
    Words problems; ///< With the files of rules.
    /// By the place of an added rule, the textures of which a specular map decides instead.
    std::map<std::string, Words> overriddenRules;
};

MaterialSurvey surveyMaterials(const Configuration& configuration, const DataFiles& files);

} // namespace installer
