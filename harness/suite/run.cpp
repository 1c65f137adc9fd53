#include "harness/suite/run.hpp"

#include "harness/image/files.hpp"
#include "harness/suite/console.hpp"
#include "harness/suite/spool.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

using Tone = Console::Tone;

void judgeAll(std::span<const Case> cases, const WorkerLimits& limits, Pictures pictures, const Listener& listener) {
    runTasks(
        cases.size(), limits,
        [&](Renderer& renderer, std::size_t index) { return judge(renderer, cases[index], pictures); },
        [&](std::size_t index, Outcome outcome) {
            if (outcome.verdict == Verdict::Error)
                outcome.summary = fmt::format("{}: {}", cases[index].place, outcome.summary);
            listener(index, std::move(outcome));
        });
}

/// Takes cases that have references of their own.
int replaceReferences(std::span<const Case> cases, const WorkerLimits& limits, bool exactly) {
    Console console(cases);
    Spool spool;
    std::map<std::filesystem::path, Spool::Ticket> replacements;
    int status = 0;
    std::size_t refused = 0;
    judgeAll(cases, limits, Pictures::ForUpdate, [&](std::size_t index, const Outcome& outcome) {
        const Case& subject = cases[index];
        if (outcome.verdict == Verdict::Failed || outcome.verdict == Verdict::Error) {
            ++refused;
            status = std::max(status, outcome.status());
            console.line(Tone::Bad, "REFUSED", subject.name, outcome);
        } else if (outcome.picture.empty() || (outcome.verdict == Verdict::Passed && !exactly)) {
            console.line(Tone::Good, "keep", subject.name, outcome);
        } else {
            replacements[subject.reference] = spool.put(outcome.picture);
            console.line(Tone::Notable, exists(subject.reference) ? "replace" : "new", subject.name, outcome);
        }
    });
    if (refused > 0) {
        console.total(Tone::Bad, omwfx::counted(refused, "case") + " refused, so no reference was written");
        fmt::print("Mend the cause, or update the other cases alone with --filter.\n");
        return status;
    }
    for (const auto& [path, ticket] : replacements)
        writeFile(path, spool.get(ticket));
    console.total(Tone::Good, fmt::format("{} written, {} kept", omwfx::counted(replacements.size(), "reference"),
                                          cases.size() - replacements.size()));
    return 0;
}

} // namespace

int testCases(std::span<const Case> cases, const WorkerLimits& limits, const Listener& listener) {
    Console console(cases);
    int status = 0;
    std::size_t failed = 0;
    bool updateWouldHelp = false;
    judgeAll(cases, limits, listener ? Pictures::ForReport : Pictures::None, [&](std::size_t index, Outcome outcome) {
        const bool passed = outcome.verdict == Verdict::Passed;
        failed += passed ? 0 : 1;
        status = std::max(status, outcome.status());
        updateWouldHelp |= !cases[index].borrowsReference &&
                           (outcome.verdict == Verdict::Differs || outcome.verdict == Verdict::NoReference);
        console.line(passed ? Tone::Good : Tone::Bad,
                     passed                  ? "pass"
                     : outcome.status() == 1 ? "FAIL"
                                             : "ERROR",
                     cases[index].name, outcome);
        if (listener)
            listener(index, std::move(outcome));
    });
    console.total(failed == 0 ? Tone::Good : Tone::Bad,
                  fmt::format("{} passed, {} failed", cases.size() - failed, failed));
    if (updateWouldHelp)
        fmt::print("If the new pictures are right, 'omwfx-harness update' makes them the references.\n");
    return status;
}

int updateReferences(const Suite& suite, std::span<const Case> cases, const WorkerLimits& limits, bool exactly) {
    std::vector<Case> borrowers;
    std::vector<Case> owners;
    std::ranges::partition_copy(cases, std::back_inserter(borrowers), std::back_inserter(owners),
                                &Case::borrowsReference);
    int status = replaceReferences(owners, limits, exactly);
    if (status == 0 && !borrowers.empty()) {
        fmt::print("\nThese must look like another case:\n");
        status = testCases(borrowers, limits);
    }
    for (const std::filesystem::path& orphan : findOrphans(suite))
        fmt::print("orphan: no case uses {}, so it can be deleted\n", orphan.string());
    return status;
}

} // namespace harness
