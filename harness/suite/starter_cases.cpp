#include "harness/suite/starter_cases.hpp"

#include "harness/suite/console.hpp"
#include "harness/suite/judge.hpp"
#include "harness/suite/shot_options.hpp"
#include "harness/suite/toml_file.hpp"
#include "omwfx/data_directories.hpp"
#include "omwfx/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace harness {
namespace {

namespace fs = std::filesystem;

struct Place {
    std::string_view name;
    std::string_view scene;
    std::string_view waterHeight;
};

/// A technique's flags can disable it in any of these.
constexpr Place places[] = {{"indoors", "hall"}, {"outdoors", "lake"}, {"underwater", "lake", "2000"}};

/// The engine looks for techniques directly in a data directory's shaders/, whatever their letter case.
std::vector<fs::path> findTechniques(const fs::path& pack) {
    std::vector<fs::path> found = omwfx::techniqueFilesUnder(fs::canonical(pack));
    const std::size_t elsewhere =
        std::erase_if(found, [](const fs::path& file) { return !omwfx::isShadersFolder(file.parent_path()); });
    if (found.empty())
        throw std::runtime_error(
            fmt::format("{}: has no shaders/*.omwfx, which is where OpenMW looks for techniques", pack.string()));
    if (elsewhere > 0)
        fmt::print("Left out {} outside a shaders/ folder, where OpenMW does not look.\n",
                   omwfx::counted(elsewhere, ".omwfx file"));
    return found;
}

/// The suite's defaults, the technique's own data directory and the place: everything that its case will say.
Case caseFor(const fs::path& file, const Place& place, std::set<std::string>& names) {
    std::string stem = fmt::format("{}-{}", file.stem().string(), place.name);
    std::ranges::replace_if(stem, std::not_fn(isValidInName), '_');
    Case result{stem};
    for (int copy = 2; !names.insert(omwfx::lowerCase(result.name)).second; ++copy)
        result.name = fmt::format("{}-{}", stem, copy);
    result.shot = {.scene = std::string(place.scene), .width = 480, .height = 270, .frames = 4};
    result.shot.chain = {{file.parent_path().parent_path()}, {file.stem().string()}};
    if (!place.waterHeight.empty())
        findShotOption("water-height")->apply(result.shot, {place.waterHeight});
    return result;
}

constexpr const char* doesNothing = "does nothing here";

/// Passed if the technique changes the picture, and NoReference if there is nothing to keep.
Outcome tryOut(Renderer& renderer, Shot shot) {
    const Rendered rendered = renderer.render(shot);
    if (const auto texture = std::ranges::find(rendered.omissions, Omission::Kind::Texture, &Omission::kind);
        texture != rendered.omissions.end())
        return {Verdict::Failed, texture->warning};
    if (!rendered.omissions.empty())
        return {Verdict::NoReference, "is off here"};
    if (rendered.badValue)
        return {Verdict::Failed, describe(*rendered.badValue)};
    Outcome outcome{.summary = "runs", .warnings = rendered.warnings};
    lookForHiddenNan(renderer, shot, outcome);
    if (outcome.verdict == Verdict::Failed)
        return outcome;

    shot.chain.techniques.clear();
    shot.frames = 1;
    const bool isIdle = renderer.render(shot).picture == rendered.picture;
    outcome.verdict = isIdle ? Verdict::NoReference : Verdict::Passed;
    if (isIdle)
        outcome.summary = doesNothing;
    return outcome;
}

std::string dataLine(const Case& subject, const fs::path& suiteDirectory) {
    const fs::path data = fs::relative(subject.shot.chain.dataDirectories.front(), fs::absolute(suiteDirectory));
    return fmt::format("data = [{}]", inQuotes(data.generic_string()));
}

} // namespace

StarterCases findStarterCases(const fs::path& pack, const fs::path& suiteDirectory, const WorkerLimits& limits) {
    std::vector<Case> cases;
    std::set<std::string> names;
    std::set<std::string> dataLines;
    for (const fs::path& file : findTechniques(pack))
        for (const Place& place : places)
            dataLines.insert(dataLine(cases.emplace_back(caseFor(file, place, names)), suiteDirectory));

    Console console(cases);
    std::vector<Outcome> outcomes(cases.size());
    runTasks(
        cases.size(), limits,
        [&](Renderer& renderer, std::size_t index) { return tryOut(renderer, cases[index].shot); },
        [&](std::size_t index, const Outcome& outcome) {
            const bool ran = outcome.verdict == Verdict::Passed || outcome.verdict == Verdict::NoReference;
            console.line(ran ? Console::Tone::Good : Console::Tone::Bad, ran ? "ok" : "FAIL", cases[index].name,
                         outcome);
            outcomes[index] = outcome;
        });

    const Shot& defaults = cases.front().shot;
    StarterCases result{fmt::format("size = \"{}x{}\"\nframes = {}\n{}", defaults.width, defaults.height,
                                    defaults.frames, dataLines.size() == 1 ? *dataLines.begin() + "\n" : "")};
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const std::size_t placeIndex = index % std::size(places);
        const auto siblings = std::span(outcomes).subspan(index - placeIndex, std::size(places));
        const auto isIdle = [](const Outcome& outcome) { return outcome.verdict == Verdict::NoReference; };
        // A technique that does nothing at its default settings still gets one case, which sees that it compiles.
        const bool isFirstToRun =
            std::ranges::find(siblings, doesNothing, &Outcome::summary) == siblings.begin() + placeIndex;
        if (isIdle(outcomes[index]) && !(isFirstToRun && std::ranges::all_of(siblings, isIdle)))
            continue;
        const Place& place = places[placeIndex];
        std::vector<std::string> lines{
            "[[case]]", "name = " + inQuotes(cases[index].name), "scene = " + inQuotes(place.scene),
            fmt::format("chain = [{}]", inQuotes(cases[index].shot.chain.techniques.front()))};
        if (!place.waterHeight.empty())
            lines.push_back(fmt::format("water-height = {}", place.waterHeight));
        if (dataLines.size() > 1)
            lines.push_back(dataLine(cases[index], suiteDirectory));
        const bool runs = outcomes[index].verdict == Verdict::Passed || isIdle(outcomes[index]);
        result.count += runs ? 1 : 0;
        result.toml +=
            runs ? fmt::format("\n{}\n", fmt::join(lines, "\n"))
                 : fmt::format("\n# Fails today, whatever its reference. Once that is mended, uncomment it.\n# {}\n",
                               fmt::join(lines, "\n# "));
    }
    return result;
}

} // namespace harness
