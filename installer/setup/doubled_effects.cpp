#include "installer/setup/doubled_effects.hpp"

#include "installer/setup/chain_order.hpp"
#include "installer/system/files.hpp"

#include <cstdlib>
#include <set>

namespace installer {
namespace {

struct Effect {
    std::string setting;
    std::string label; ///< In the F2 menu.
    std::string description;
};

std::vector<Effect> effectsOf(std::string_view name) {
    const bool isForWater =
        mentions(name, {"water", "ocean"}) && !mentions(name, {"underwater", "blur", "caustic", "watercolo", "drop"});
    const bool isForRain = mentions(name, {"wet", "puddle"});
    const bool isGeneral = !isForWater && !isForRain && mentions(name, {"ssr", "reflect"});
    std::vector<Effect> effects;
    if (isGeneral)
        effects.push_back({"uFloors", "Floors", "reflections on floors"});
    if (isForRain)
        effects.push_back({"uRain", "Rain", "wet ground"});
    if (isForWater || isGeneral)
        effects.push_back({"uWater", "Water", "reflections on water"});
    return effects;
}

/// The settings of ours that are 0 in shaders.yaml, where the game writes each on a line under its technique's name.
std::set<std::string> zeroedSettings(const Game& game) {
    const std::string text = readFile(game.directory() / "shaders.yaml").value_or("");
    std::set<std::string> names;
    std::string_view heading;
    for (const ConfigLine& line : configLines(text)) {
        const std::string_view key = trim(line.text.substr(0, line.text.find(':')));
        const std::string value(line.text.substr(line.text.find(':') + 1));
        char* end = nullptr;
        if (value.empty())
            heading = key;
        else if (heading == techniqueName && std::strtod(value.c_str(), &end) == 0 && end != value.c_str())
            names.emplace(key);
    }
    return names;
}

} // namespace

Words doubledEffects(const Game& game, std::string_view chain) {
    if (!chainHas(chain, techniqueName))
        return {};
    const std::set<std::string> zeroed = zeroedSettings(game);
    Words notes;
    for (const std::string_view name : splitChain(chain))
        for (const Effect& effect : effectsOf(name))
            if (!isOurTechnique(name) && !zeroed.contains(effect.setting))
                notes.push_back("Note: " + std::string(name) + " and mirrorwind both draw " + effect.description +
                                ". To turn ours off, press F2 and set mirrorwind's \"" + effect.label + "\" (" +
                                effect.setting + ") to 0.");
    return notes;
}

} // namespace installer
