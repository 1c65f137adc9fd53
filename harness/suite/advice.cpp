#include "harness/suite/advice.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace harness {
namespace {

/// Why nothing makes a failing case's picture its reference. Empty if `update` can.
std::string obstacleTo(const Case& subject, const Outcome& outcome) {
    if (outcome.verdict == Verdict::Failed)
        return outcome.fault;
    if (outcome.verdict == Verdict::Error)
        return "the harness could not draw it";
    if (subject.borrowsReference)
        return fmt::format(
            "it has no reference of its own, and must look like '{}'. If both have changed alike, update that one",
            subject.reference.stem().string());
    return {};
}

std::string acceptingBanding(const Invocation& run) {
    return run.command("update") + " --accept-banding";
}

/// Cases end in any order.
std::vector<std::string> inOrder(std::vector<std::string> names) {
    std::ranges::sort(names);
    return names;
}

} // namespace

Advice adviceFor(const Invocation& run, const Case& subject, const Outcome& outcome) {
    const Invocation alone = run.only({subject.name});
    Advice advice{alone.command("test"), obstacleTo(subject, outcome)};
    if (!advice.refusal.empty())
        return advice;
    if (outcome.verdict == Verdict::Bands)
        return {advice.reproduce, "it bands where its reference does not", acceptingBanding(alone)};
    return {advice.reproduce, "", alone.command("update")};
}

void Hints::add(const Case& subject, const Outcome& outcome) {
    if (outcome.verdict == Verdict::Passed)
        return;
    if (const std::string obstacle = obstacleTo(subject, outcome); !obstacle.empty())
        mRefused[obstacle].push_back(subject.name);
    else
        (outcome.verdict == Verdict::Bands ? mBanded : mChanged).push_back(subject.name);
}

std::string Hints::text(const Invocation& run) const {
    std::string lines;
    for (const auto& [reason, names] : mRefused)
        lines += fmt::format("'update' refuses {}{}: {}.\n", std::ranges::min(names),
                             names.size() > 1 ? fmt::format(" and {} more", names.size() - 1) : "", reason);
    if (!mBanded.empty())
        lines +=
            fmt::format("'update' refuses banding. If the steps are meant, this makes them the references:\n  {}\n",
                        acceptingBanding(run.only(inOrder(mBanded))));
    // One refusal stops a whole update, so the command must then name the others.
    if (!mChanged.empty())
        lines += fmt::format("If the new pictures are right, this makes them the references:\n  {}\n",
                             (lines.empty() ? run : run.only(inOrder(mChanged))).command("update"));
    return lines;
}

} // namespace harness
