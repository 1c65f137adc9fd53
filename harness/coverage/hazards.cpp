#include "harness/coverage/hazards.hpp"

#include "harness/coverage/explore.hpp"
#include "harness/coverage/moves.hpp"
#include "harness/suite/toml_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace harness {
namespace {

/// The cases in which a hazard is tried. The first are the most unlike each other.
constexpr int mostHosts = 3;

struct Extreme {
    enum class Where { Indoors, Outdoors, Anywhere };

    Situation situation;
    std::string occasion; ///< When the game produces it.
    Where where = Where::Anywhere;
    std::vector<std::string> words; ///< It can reach only a technique that has one of these. Empty for any.
};

std::vector<Extreme> extremes(const omwfx::Technique& technique, const std::vector<Fault>& known) {
    using enum Extreme::Where;
    const auto atBound = [&](bool upper) {
        Keys keys = settingsAtBound(technique, upper);
        for (const Fault& fault : known)
            keys.erase(settingPrefix + fault.situation.name);
        return keys;
    };
    const std::string black = "[0, 0, 0, 1]";
    const std::string grey = "[0.3, 0.3, 0.3, 1]";
    // clang-format off
    return {
        {{"black-sun", {{"omw.sunColor", black}}}, "in a cell whose sunlight is black", Indoors, {"sunColor"}},
        {{"black-ambient", {{"omw.ambientColor", black}}}, "in a cell whose ambient light is black", Indoors,
         {"ambientColor"}},
        {{"black-fog", {{"omw.fogColor", black}}}, "in a cell whose fog is black", Indoors, {"fogColor"}},
        {{"no-fog", {{"omw.fogNear", "0"}, {"omw.fogFar", "3.4028234e38"}}}, "in a cell whose fog density is 0", Indoors,
         {"fogNear", "fogFar", "omw_EstimateFogCoverageFromUV"}},
        {{"black-pixels", {{"scene", R"("contrast")"}, {"omw.sunColor", grey}, {"omw.fogColor", grey}}},
         "where the scene is pure black or white", Indoors, {}},
        {{"sunrise", {{"hour", "6"}}}, "with the sun on the horizon", Outdoors, {"sunPos", "sunVis"}},
        {{"midnight", {{"hour", "0"}}}, "at midnight", Outdoors, {"sunPos", "sunVis", "gameHour"}},
        {{"calm", {{"weather", R"("foggy")"}}}, "in fog, with no wind", Outdoors, {"windSpeed", "fogNear"}},
        {{"paused", {{"time-step", "0"}}}, "while the game is paused", Anywhere, {"deltaSimulationTime"}},
        {{"at-minimum", atBound(false)}, "at the bottom of a slider", Anywhere, {}},
        {{"at-maximum", atBound(true)}, "at the top of a slider", Anywhere, {}},
    };
    // clang-format on
}

/// False if it draws every case as the suite's own engine does.
bool tryEngine(Probe& probe, std::span<const Situation> cases, const std::string& version, Findings& found) {
    // 0.52's finer normals would move every technique that reads them.
    Keys engine{{"engine", inQuotes(version)}};
    if (version == "0.52" && probe.base().normals == NormalFormat::Rgb8)
        engine["normals"] = R"("rgb8")";
    for (const Situation& each : cases) {
        if (&each == cases.data() ? !probe.canCompileWithin(stage::hazards) : !probe.isWithin(stage::hazards)) {
            found.untried.insert("other versions of OpenMW");
            return false;
        }
        const Situation there{fmt::format("{}-in-{}", each.name, version), each.keys + engine};
        if (const Look& seen = probe.sketch(there.keys); !seen.fault.empty()) {
            found.notes.push_back(fmt::format("fails in OpenMW {}: {}", version, seen.fault));
            return true;
        }
        if (probe.differs(there.keys, each.keys)) {
            found.notes.push_back(fmt::format("draws differently in OpenMW {} ({})", version, each.name));
            if (probe.shows(there.keys))
                found.cases.push_back(there);
            return true;
        }
    }
    return false;
}

} // namespace

void tryExtremes(Probe& probe, Findings& found) {
    if (probe.watchesFloatsOnly() && probe.canCompileWithin(stage::rarities))
        probe.watchEveryPass();
    if (probe.watchesFloatsOnly())
        found.untried.insert("NaN in 8-bit targets");

    std::vector<Keys> hosts;
    for (const Situation& each : found.cases)
        hosts.push_back(each.keys);
    hosts.insert(hosts.end(), {indoorPlace, outdoorPlace});
    for (const auto& [situation, occasion, where, words] : extremes(probe.technique(), found.faults)) {
        if (situation.keys.empty() || (!words.empty() && !probe.names(words)))
            continue;
        int tried = 0;
        for (const Keys& host : hosts) {
            if (!probe.isWithin(stage::hazards)) {
                found.untried.insert("NaN at the game's extremes");
                return;
            }
            const bool isElsewhere =
                where != Extreme::Where::Anywhere &&
                host.at("scene") != (where == Extreme::Where::Indoors ? indoorPlace : outdoorPlace).at("scene");
            if (isElsewhere || host.contains("size") || !probe.sketch(host).isSound())
                continue;
            if (++tried > mostHosts)
                break;
            const auto fails = [&](const Keys& keys) { return !probe.sketch(host + keys).fault.empty(); };
            if (!fails(situation.keys))
                continue;
            const Keys keys = host + fewestOf(situation.keys, fails);
            found.faults.push_back({{situation.name, keys}, fmt::format("{}, {}", occasion, probe.sketch(keys).fault)});
            break;
        }
    }
}

void tryEngines(Probe& probe, Findings& found) {
    std::vector<Situation> cases = found.cases;
    // With these, the difference may lie behind any condition or setting.
    if (!probe.names({"OMW_API_VERSION", "sunVis"}) && probe.technique().samplers.empty())
        cases.resize(std::min<std::size_t>(cases.size(), mostHosts));
    // What changed between 0.50 and 0.51 also tells 0.49 from 0.51, and each version costs a compilation.
    if (tryEngine(probe, cases, "0.49", found) || probe.names({"OMW_API_VERSION"}))
        tryEngine(probe, cases, "0.50", found);
    tryEngine(probe, cases, "0.52", found);
}

} // namespace harness
