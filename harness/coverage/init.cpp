#include "harness/coverage/init.hpp"

#include "harness/coverage/starter_workflow.hpp"
#include "harness/coverage/suite_draft.hpp"
#include "harness/suite/console.hpp"
#include "omwfx/data_directories.hpp"
#include "omwfx/text.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace harness {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Situation, name, keys)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fault, situation, cause)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Findings, cases, faults, notes, untried)

namespace {

namespace fs = std::filesystem;

/// The engine looks for techniques directly in a data directory's shaders/, whatever their letter case.
std::vector<fs::path> findTechniques(const fs::path& pack) {
    if (!fs::is_directory(pack))
        throw std::runtime_error(pack.string() + ": is not a directory");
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

void printFindings(Console& console, const Assignment& subject, const Findings& found, double seconds) {
    const std::string name = subject.file.stem().string();
    std::vector<std::string> names;
    std::set<std::string> moved;
    for (const Situation& each : found.cases) {
        if (each.name == unreachedName)
            continue;
        const std::vector<std::string> settings = settingsIn(each.keys);
        moved.insert(settings.begin(), settings.end());
        if (each.name != "settings" && std::ranges::count(settings, each.name) == 0)
            names.push_back(each.name);
    }
    if (!moved.empty())
        names.push_back(omwfx::counted(moved.size(), "setting"));
    const std::string summary = names.empty()
                                    ? fmt::format("no {}case ({:.1f} s)", subject.hasCases ? "new " : "", seconds)
                                    : fmt::format("{}: {} ({:.1f} s)", omwfx::counted(found.cases.size(), "case"),
                                                  fmt::join(names, ", "), seconds);
    if (!found.faults.empty())
        console.line(Console::Tone::Bad, "FAIL", name, {.summary = summary});
    else if (names.empty() && !subject.hasCases)
        console.line(Console::Tone::Notable, "idle", name, {.summary = summary});
    else
        console.line(Console::Tone::Good, "ok", name, {.summary = summary});

    for (const auto& [situation, cause] : found.faults)
        fmt::print("    {}-{} fails: {}\n        with {}\n", name, situation.name, cause,
                   fmt::join(linesOf(situation.keys, name), "; "));
    for (const std::string& note : found.notes)
        fmt::print("    {}\n", note);
    if (!found.untried.empty())
        fmt::print("    time ran out for: {}. --seconds allows more\n", fmt::join(found.untried, "; "));
    std::fflush(stdout);
}

/// Each in a worker process, so that a technique that hangs or crashes the driver costs only its own cases.
std::vector<Findings> searchAll(const std::vector<Assignment>& subjects, double seconds, WorkerLimits limits) {
    std::vector<Case> titles;
    titles.reserve(subjects.size());
    for (const Assignment& subject : subjects)
        titles.push_back({subject.file.stem().string()});
    Console console(titles);
    std::vector<Findings> findings(subjects.size());
    Renderer renderer;
    limits.seconds += seconds;
    const auto work = [&](std::size_t index) -> Message {
        try {
            const nlohmann::json found = searchForCases(renderer, subjects[index], seconds);
            return {"", found.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
        } catch (const std::exception& error) {
            return {fmt::format("{}: {}", subjects[index].file.string(), error.what())};
        }
    };
    runInWorkers(subjects.size(), limits, work, [&](const JobResult& result) {
        Findings& found = findings[result.job];
        if (!result.death.empty())
            found.faults = {{{"indoors", indoorPlace}, result.death}};
        else if (!result.message.front().empty())
            throw std::runtime_error(result.message.front());
        else
            nlohmann::json::parse(result.message.back()).get_to(found);
        printFindings(console, subjects[result.job], found, result.seconds);
    });
    return findings;
}

} // namespace

int initSuite(const fs::path& pack, const HarnessSource& source, double seconds, const WorkerLimits& limits) {
    const std::vector<fs::path> techniques = findTechniques(pack);
    SuiteDraft draft(defaultSuiteFile, techniques);
    std::vector<Assignment> subjects;
    subjects.reserve(techniques.size());
    for (const fs::path& technique : techniques)
        subjects.push_back(draft.subjectFor(technique));
    const std::vector<Findings> findings = searchAll(subjects, seconds, limits);
    for (std::size_t index = 0; index < subjects.size(); ++index)
        draft.add(subjects[index], findings[index]);

    const std::string file = defaultSuiteFile.string();
    const std::string added = omwfx::counted(draft.addedCases(), "case");
    if (draft.isNew() && draft.addedCases() == 0) {
        fmt::print("\nNo technique acts without a fault, so nothing was written. 'omwfx-harness check' explains an "
                   "error,\nand 'omwfx-harness render', given the keys above as options, looks into a NaN.\n");
        return 1;
    }
    draft.save();
    if (draft.isNew())
        fmt::print("\nWrote {}, with {}.\n", file, added);
    else if (draft.addedCases() > 0)
        fmt::print("\nAdded {} to {}.\n", added, file);
    else
        fmt::print("\nKept {}: there is no case to add.\n", file);
    writeWorkflow(pack, defaultSuiteFile, source);
    if (draft.addedCases() > 0)
        fmt::print("\nNext:\n"
                   "  omwfx-harness update                      draws the references; look at them, and commit them\n"
                   "  omwfx-harness test --report build/report  compares with them\n");
    return 0;
}

} // namespace harness
