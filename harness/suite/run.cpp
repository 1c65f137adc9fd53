#include "harness/suite/run.hpp"

#include "harness/suite/advice.hpp"
#include "harness/suite/console.hpp"
#include "harness/suite/driver_references.hpp"
#include "harness/suite/spool.hpp"
#include "harness/system/files.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

using Tone = Console::Tone;

/// The references that `update` will write if nothing is refused.
struct Replacements {
    Spool spool;
    std::map<std::filesystem::path, Spool::Ticket> tickets;

    /// Empty if it stays.
    [[nodiscard]] std::string pngFor(const std::filesystem::path& reference) const {
        return tickets.contains(reference) ? spool.get(tickets.at(reference)) : "";
    }
};

/// Judges against `replacements` where there are any for a case, and else against the files.
void judgeAll(std::span<const Case> cases, const WorkerLimits& limits, Pictures pictures,
              const Replacements* replacements, const Listener& listener) {
    runTasks(
        cases.size(), limits,
        [&](Renderer& renderer, std::size_t index) {
            const Case& subject = cases[index];
            return judge(renderer, subject, pictures,
                         replacements ? replacements->pngFor(ownReference(subject, renderer.driver())) : "");
        },
        [&](std::size_t index, Outcome outcome) {
            if (outcome.verdict == Verdict::Error)
                outcome.summary = fmt::format("{}: {}", cases[index].place, outcome.summary);
            listener(index, std::move(outcome));
        });
}

bool isRefused(const Case& subject, Verdict verdict, const UpdateOptions& options) {
    if (subject.borrowsReference)
        return verdict != Verdict::Passed;
    return verdict == Verdict::Failed || verdict == Verdict::Error ||
           (verdict == Verdict::Bands && !options.acceptBanding);
}

} // namespace

int testCases(const Invocation& run, std::span<const Case> cases, const WorkerLimits& limits,
              const Listener& listener) {
    Console console(cases);
    Hints hints;
    int status = 0;
    std::size_t failed = 0;
    judgeAll(cases, limits, listener ? Pictures::ForReport : Pictures::None, nullptr,
             [&](std::size_t index, Outcome outcome) {
                 const bool passed = outcome.verdict == Verdict::Passed;
                 failed += passed ? 0 : 1;
                 status = std::max(status, outcome.status());
                 hints.add(cases[index], outcome);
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
    fmt::print("{}", hints.text(run));
    return status;
}

int updateReferences(const Invocation& run, std::span<const Case> cases, const WorkerLimits& limits,
                     const UpdateOptions& options) {
    Console console(cases);
    Replacements replacements;
    Hints hints;
    int status = 0;
    std::size_t refused = 0;
    std::size_t kept = 0;
    const auto decide = [&](const Case& subject, const Outcome& outcome) {
        hints.add(subject, outcome);
        if (isRefused(subject, outcome.verdict, options)) {
            ++refused;
            status = std::max(status, outcome.status());
            console.line(Tone::Bad, "REFUSED", subject.name, outcome);
        } else if (subject.borrowsReference) {
            console.line(Tone::Good, "pass", subject.name, outcome);
        } else if (outcome.picture.empty() || (outcome.verdict == Verdict::Passed && !options.exactly)) {
            ++kept;
            console.line(Tone::Good, "keep", subject.name, outcome);
        } else {
            const std::filesystem::path file = ownReference(subject, outcome.driver);
            replacements.tickets[file] = replacements.spool.put(outcome.picture);
            console.line(Tone::Notable, exists(file) ? "replace" : "new", subject.name, outcome);
        }
    };

    std::vector<Case> borrowers;
    std::vector<Case> owners;
    std::ranges::partition_copy(cases, std::back_inserter(borrowers), std::back_inserter(owners),
                                &Case::borrowsReference);
    judgeAll(owners, limits, Pictures::ForUpdate, nullptr,
             [&](std::size_t index, const Outcome& outcome) { decide(owners[index], outcome); });
    if (refused == 0)
        judgeAll(borrowers, limits, Pictures::None, &replacements,
                 [&](std::size_t index, const Outcome& outcome) { decide(borrowers[index], outcome); });
    if (refused > 0) {
        console.total(Tone::Bad, omwfx::counted(refused, "case") + " refused, so no reference was written");
        fmt::print("{}", hints.text(run));
        return status;
    }
    for (const auto& [path, ticket] : replacements.tickets)
        writeFile(path, replacements.spool.get(ticket));
    console.total(Tone::Good,
                  fmt::format("{} written, {} kept", omwfx::counted(replacements.tickets.size(), "reference"), kept));
    return 0;
}

} // namespace harness
