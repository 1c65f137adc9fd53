#pragma once

#include "harness/compare/compare.hpp"
#include "harness/workers/workers.hpp"

namespace harness {

enum class Verdict {
    Passed,
    Differs,     ///< From its reference, which `update` would replace.
    Bands,       ///< Where its reference does not. `update` replaces that only when told to.
    NoReference, ///< Or none that can be read.
    Failed,      ///< Whatever the reference. Outcome::fault says why.
    Error,       ///< The harness could not do its work.
};

struct TargetPicture {
    std::string caption;
    std::string png;
};

/// What became of one case.
struct Outcome {
    Verdict verdict = Verdict::Passed;
    std::string summary; ///< Its first line stands alone.
    std::string fault;   ///< Of a case that Failed: why no new reference would help, and what would.
    std::vector<Figure> figures;
    std::vector<std::string> warnings;
    std::string driver;
    std::vector<int> mark; ///< Empty, or the x, y, width and height of the place that the summary names.
    double seconds = 0;

    /// PNG files, each empty if there is none or none was asked for. A picture that is its reference is left out.
    std::string reference;
    std::string picture;
    std::string exact;                  ///< The frame with float normals, if the picture bands against it.
    std::string heatMap;                ///< Against `exact` if there is one, else against the reference.
    std::vector<TargetPicture> targets; ///< What each pass of a failing case's last frame wrote.

    void fail(std::string finding, std::string_view cause);
    [[nodiscard]] std::array<std::string*, 4> pngs() { return {&reference, &picture, &exact, &heatMap}; }
    [[nodiscard]] std::string_view headline() const { return std::string_view(summary).substr(0, summary.find('\n')); }
    /// The exit status that this case alone would give.
    [[nodiscard]] int status() const { return verdict == Verdict::Passed ? 0 : verdict == Verdict::Error ? 2 : 1; }
};

/// For the way from a worker process. Its texts arrive as valid UTF-8, whatever a shader or a driver put in them.
Message toMessage(Outcome outcome);
Outcome toOutcome(JobResult result);

} // namespace harness
