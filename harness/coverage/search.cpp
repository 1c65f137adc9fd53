#include "harness/coverage/search.hpp"

#include "harness/coverage/explore.hpp"
#include "harness/coverage/hazards.hpp"
#include "omwfx/parser.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace harness {
namespace {

const Keys liveSettings{{"live-settings", "true"}};

/// The error that keeps it from drawing at all, if there is one.
std::optional<Fault> findBreakage(Probe& probe, std::vector<std::string>& notes) {
    for (const Situation& place : {Situation{"indoors", indoorPlace}, Situation{"outdoors", outdoorPlace}}) {
        const std::string fault = probe.sketch(place.keys).fault;
        if (fault.empty())
            continue;
        const Look& usual = probe.sketch(place.keys + Keys{{"live-settings", "false"}});
        if (usual.isBroken)
            return Fault{place, usual.fault};
        if (usual.fault.empty()) {
            notes.push_back("fails while F2 is open: " + fault);
            probe.forgoLiveSettings();
        }
    }
    return {};
}

/// A setting that is renamed or deleted leaves its cases unable to run.
std::vector<std::string> notesOnLostSettings(const Assignment& subject, const omwfx::Technique& technique) {
    std::vector<std::string> notes;
    for (const auto& entry : subject.setBy)
        if (std::ranges::none_of(technique.uniforms, [&](const auto& each) { return each.name.value == entry.first; }))
            notes.push_back(fmt::format("the case {} sets {}, which is no longer a setting. Rename or delete that line",
                                        entry.second, entry.first));
    return notes;
}

bool dependsOnSize(const Probe& probe) {
    return !probe.technique().usedTargets().empty() ||
           probe.names({"resolution", "rcpResolution", "textureSize", "gl_FragCoord"});
}

/// Any edit can bring in flicker or a wrong size, so these do not wait for the technique to read time or resolution.
void addFilmAndOddSize(const Probe& probe, std::vector<Situation>& cases) {
    if (cases.empty())
        return;
    if (cases.size() > 1 && settingsIn(cases[1].keys) == settingsIn(cases[0].keys))
        cases[1].keys = oddSize + cases[1].keys;
    else if (dependsOnSize(probe) && !cases[0].keys.contains("size"))
        cases.insert(cases.begin() + 1, {"odd-size", cases[0].keys + oddSize});
    // Odd and even frames, at times that share no period.
    cases[0].keys = Keys{{"film", "4"}, {"time", "12.34"}, {"time-step", "0.11"}} + cases[0].keys;
}

/// A fault that the case itself does not show needs the sketch's live settings, and perhaps its size.
void confirmFaults(Probe& probe, std::vector<Fault>& faults) {
    const Keys small{{"size", fmt::format(R"("{}")", fmt::join(Probe::sketchSize, "x"))}};
    const Keys live = probe.hasLiveSettings() ? liveSettings : Keys();
    for (Fault& fault : faults) {
        Keys& keys = fault.situation.keys;
        const auto fails = [&](const Keys& tried) {
            return probe.canCompileWithin(stage::confirm) && !probe.draw(tried).fault.empty();
        };
        if (!fails(keys))
            keys = fails(keys + live) ? keys + live : small + keys + live;
    }
}

/// Draws each case as it stands, for as long as there is time. Live settings spare a compilation.
void confirmCases(Probe& probe, Findings& found) {
    const bool canCompile = probe.canCompileWithin(stage::confirm);
    std::erase_if(found.cases, [&](const Situation& each) {
        if (!probe.isWithin(stage::confirm))
            return false;
        const bool isLive = (!settingsIn(each.keys).empty() || !canCompile) && probe.hasLiveSettings();
        const Keys keys = isLive ? each.keys + liveSettings : each.keys;
        if (const Look seen = probe.draw(keys); !seen.fault.empty())
            found.faults.push_back({{each.name, keys}, seen.fault});
        else if (seen.runs && noticeable(seen.picture, probe.drawSceneAlone(each.keys)))
            return false;
        else
            found.notes.push_back(
                fmt::format("not reached: {}, which showed in a sketch but not in the case",
                            fmt::join(linesOf(each.keys, probe.base().chain.techniques.front()), "; ")));
        return true;
    });
}

} // namespace

Findings searchForCases(Renderer& renderer, const Assignment& subject, double seconds) try {
    const omwfx::Technique technique = omwfx::parse(omwfx::readSource(subject.file), subject.base.chain.variant.engine);
    Probe probe(renderer, subject.base, technique, seconds);
    std::vector<std::string> notes = notesOnLostSettings(subject, technique);
    if (const std::optional<Fault> breakage = findBreakage(probe, notes))
        return {.faults = {*breakage}};

    Findings found = explore(probe, subject);
    found.notes.insert(found.notes.begin(), notes.begin(), notes.end());
    const bool actsNowhere = found.cases.empty() && found.faults.empty() && !subject.hasCases;
    if (actsNowhere)
        found.notes.emplace_back("not reached: it made no noticeable difference under any condition or setting tried");
    tryExtremes(probe, found);
    tryEngines(probe, found);

    if (subject.hasCases)
        std::erase_if(found.cases, [&](const Situation& each) {
            return std::ranges::all_of(settingsIn(each.keys),
                                       [&](auto& name) { return subject.covered.contains(name); });
        });
    else
        addFilmAndOddSize(probe, found.cases);
    std::vector<Fault> sketched = std::exchange(found.faults, {});
    confirmCases(probe, found);
    confirmFaults(probe, sketched);
    found.faults.insert(found.faults.begin(), sketched.begin(), sketched.end());
    return found;
} catch (const omwfx::TechniqueError& error) {
    return {.faults = {{{"indoors", indoorPlace}, error.what()}}};
}

} // namespace harness
