#include "harness/suite/judge.hpp"

#include "harness/compare/heat_map.hpp"
#include "harness/image/files.hpp"
#include "harness/image/png.hpp"
#include "omwfx/error.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

/// Nothing, with the verdict and the cause in `outcome`, if there is none to compare with.
std::optional<Image> readReference(const Case& subject, Outcome& outcome) {
    try {
        if (!std::filesystem::exists(subject.reference))
            throw std::runtime_error(subject.reference.string() + " is missing");
        outcome.reference = readFile(subject.reference, maxPngBytes);
        return decodePng(outcome.reference, subject.reference.string());
    } catch (const std::runtime_error& error) {
        // Behind an LFS pointer there is a good reference, which `update` must not replace unseen.
        outcome.verdict = isLfsPointer(outcome.reference) ? Verdict::Failed : Verdict::NoReference;
        outcome.summary = fmt::format("no reference: {}", error.what());
        outcome.reference.clear();
        return {};
    }
}

void checkAgainstFloatNormals(Renderer& renderer, Shot shot, const Image& picture, const Image* reference,
                              Outcome& outcome) {
    shot.normals = NormalFormat::Rgb32f;
    const Comparison comparison = compareWithExact(renderer.render(shot).picture, picture, reference);
    outcome.figures.insert(outcome.figures.begin(), comparison.figures.begin(), comparison.figures.end());
    if (!comparison.passes()) {
        outcome.verdict = Verdict::Failed;
        outcome.summary = comparison.summary;
    } else if (outcome.verdict == Verdict::Passed) {
        outcome.summary += "; " + comparison.summary;
    }
}

void markBadValue(const BadValue& bad, const Image& picture, Outcome& outcome) {
    outcome.mark = {static_cast<int>((bad.x + 0.5) * picture.width / bad.targetWidth),
                    static_cast<int>((bad.y + 0.5) * picture.height / bad.targetHeight)};
}

/// Whether any channel is 0 or 255 where the reference's is not, as NaN and infinity leave it.
bool hasNewExtremes(const Image& reference, const Image& picture) {
    return !std::ranges::equal(reference.rgb, picture.rgb,
                               [](int was, int is) { return (is != 0 && is != 255) || std::abs(is - was) <= 4; });
}

} // namespace

Outcome judge(Renderer& renderer, const Case& subject, Pictures pictures) {
    const Rendered rendered = renderer.render(subject.shot);
    const Image& picture = rendered.picture;
    Outcome outcome{.warnings = rendered.warnings};
    const std::optional<Image> reference = readReference(subject, outcome);
    const bool comparable = reference && reference->width == picture.width && reference->height == picture.height;
    if (reference) {
        Comparison comparison = compare(*reference, picture);
        outcome.verdict = comparison.passes() ? Verdict::Passed : Verdict::Differs;
        outcome.summary = std::move(comparison.summary);
        outcome.figures = std::move(comparison.figures);
    }
    if (const std::optional<BadValue>& badValue = rendered.badValue) {
        outcome.verdict = Verdict::Failed;
        outcome.summary = describe(*badValue);
        markBadValue(*badValue, picture, outcome);
    } else if (subject.banding) {
        checkAgainstFloatNormals(renderer, subject.shot, picture,
                                 comparable && outcome.verdict == Verdict::Differs ? &*reference : nullptr, outcome);
    }

    // No reference is made from a frame with NaN, so later on only a picture that shows signs of it needs the search.
    const bool isNew = !comparable || (pictures == Pictures::ForUpdate && outcome.verdict == Verdict::Differs);
    if (outcome.verdict != Verdict::Failed && !subject.shot.chain.watchEightBitPasses.has_value() &&
        (isNew || hasNewExtremes(*reference, picture)))
        lookForHiddenNan(renderer, subject.shot, outcome);

    if (pictures != Pictures::ForReport)
        outcome.reference.clear();
    if (pictures == Pictures::None || picture == reference)
        return outcome;
    outcome.picture = encodePng(picture, pictures == Pictures::ForUpdate ? Compression::Small : Compression::Fast);
    if (pictures == Pictures::ForReport && comparable)
        outcome.heatMap = encodePng(heatMap(*reference, picture));
    return outcome;
}

void lookForHiddenNan(Renderer& renderer, Shot shot, Outcome& outcome) {
    shot.chain.watchEightBitPasses = true;
    if (const Rendered rendered = renderer.render(shot); rendered.badValue) {
        outcome.verdict = Verdict::Failed;
        outcome.summary += fmt::format("; {}; nan-in-picture = false allows it", describe(*rendered.badValue));
        markBadValue(*rendered.badValue, rendered.picture, outcome);
    }
}

std::string describe(const BadValue& bad) {
    return fmt::format("NaN or infinity: pass '{}' of '{}' wrote one at {},{} of {} ({}x{}) in frame {}", bad.pass,
                       bad.technique, bad.x, bad.y, bad.target.empty() ? "the picture" : "'" + bad.target + "'",
                       bad.targetWidth, bad.targetHeight, bad.frame);
}

void runTasks(std::size_t count, const WorkerLimits& limits, const Task& task, const Listener& listener) {
    Renderer renderer; // It starts GL when first used, which only the workers' copies are.
    const auto work = [&](std::size_t index) {
        Outcome outcome;
        try {
            outcome = task(renderer, index);
        } catch (const omwfx::TechniqueError& error) {
            outcome = {Verdict::Failed, error.what()};
        } catch (const std::exception& error) {
            outcome = {Verdict::Error, error.what()};
        }
        try {
            outcome.driver = renderer.driver();
        } catch (const std::exception& error) {
            outcome = {Verdict::Error, error.what()};
        }
        return toMessage(std::move(outcome));
    };
    runInWorkers(count, limits, work, [&](JobResult result) {
        const std::size_t index = result.job;
        Outcome outcome = toOutcome(std::move(result));
        if (outcome.verdict == Verdict::Error && outcome.driver.empty())
            throw std::runtime_error(outcome.summary);
        listener(index, std::move(outcome));
    });
}

} // namespace harness
