#include "harness/suite/judge.hpp"

#include "harness/compare/film.hpp"
#include "harness/compare/heat_map.hpp"
#include "harness/image/png.hpp"
#include "harness/render/inside.hpp"
#include "harness/suite/driver_references.hpp"
#include "harness/system/files.hpp"
#include "omwfx/error.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

/// Nothing, with the verdict and the cause in `outcome`, if there is none to compare with. Reads the file unless
/// `outcome` has the PNG already.
std::optional<Image> readReference(const std::filesystem::path& file, Outcome& outcome) {
    try {
        if (outcome.reference.empty()) {
            if (!std::filesystem::exists(file))
                throw std::runtime_error(file.string() + " is missing");
            outcome.reference = readFile(file, maxPngBytes);
        }
        return decodePng(outcome.reference, file.string());
    } catch (const std::runtime_error& error) {
        outcome.verdict = Verdict::NoReference;
        outcome.summary = fmt::format("no reference: {}", error.what());
        if (isLfsPointer(outcome.reference))
            outcome.fail(outcome.summary, "a good reference lies unseen behind the pointer. Run 'git lfs pull'");
        outcome.reference.clear();
        return {};
    }
}

void mark(const std::optional<Area>& area, Outcome& outcome) {
    outcome.mark = area ? std::vector{area->x, area->y, area->width, area->height} : std::vector<int>();
}

void compareWithReference(const Case& subject, const Image& reference, const Image& picture, Outcome& outcome) {
    const Film film{subject.shot.film, subject.shot.frames - subject.shot.film};
    Comparison comparison = compareFilms(reference, picture, film, subject.strictness);
    outcome.verdict = comparison.passes()                      ? Verdict::Passed
                      : comparison.finding == Finding::Banding ? Verdict::Bands
                                                               : Verdict::Differs;
    outcome.summary = std::move(comparison.summary);
    outcome.figures = std::move(comparison.figures);
    mark(comparison.area, outcome);
}

/// A driver with no reference of its own passes by any other's. Returns the one that the outcome speaks of, if any.
std::optional<Image> compareWithAnyReference(const Case& subject, const std::filesystem::path& own,
                                             const Image& picture, Outcome& outcome) {
    std::optional<Image> reference = readReference(own, outcome);
    if (reference)
        compareWithReference(subject, *reference, picture, outcome);
    if (reference || !subject.perDriver || std::filesystem::exists(own))
        return reference;

    for (const std::filesystem::path& file : driverReferences(subject)) {
        Outcome trial{.warnings = outcome.warnings};
        const std::optional<Image> other = readReference(file, trial);
        if (!other)
            continue;
        compareWithReference(subject, *other, picture, trial);
        trial.summary = fmt::format("against {}: {}", file.stem().string(), trial.summary);
        reference = other;
        outcome = std::move(trial);
        if (outcome.verdict == Verdict::Passed)
            break;
        outcome.verdict = Verdict::NoReference;
        outcome.summary = fmt::format("no reference: {} is missing; {}", own.string(), outcome.summary);
    }
    return reference;
}

Shot watchedShot(const Case& subject) {
    Shot shot = subject.shot;
    shot.chain.watchEightBitPasses = shot.chain.watchEightBitPasses.value_or(true);
    return shot;
}

/// Returns the frame with float normals if the picture bands against it.
std::optional<Image> checkAgainstFloatNormals(Renderer& renderer, const Case& subject, const Image& picture,
                                              const Image* reference, Outcome& outcome) {
    // Watched as the case was, it can use the programs that were compiled for that.
    Shot shot = watchedShot(subject);
    shot.normals = NormalFormat::Rgb32f;
    Image exact = renderer.render(shot).picture;
    const auto unmasked = [&](const Image& image) { return masked(exact, image, shot.film, subject.strictness.masks); };
    const Image before = reference ? unmasked(*reference) : Image();
    const Comparison comparison = compareWithExact(exact, unmasked(picture), reference ? &before : nullptr);
    outcome.figures.insert(outcome.figures.begin(), comparison.figures.begin(), comparison.figures.end());
    if (comparison.passes()) {
        if (outcome.verdict == Verdict::Passed)
            outcome.summary += "; " + comparison.summary;
        return {};
    }
    outcome.fail(comparison.summary,
                 "it bands against float normals. If that is meant, take 'banding = true' from the case");
    mark(comparison.area, outcome);
    return exact;
}

void failForBadValue(const BadValue& bad, const Shot& shot, Outcome& outcome) {
    outcome.fail(describe(bad) + (bad.isStored ? "" : "; nan-in-picture = false allows it"),
                 "it writes NaN or infinity, which each driver draws in its own way. Mend the pass");
    const int top = std::max(0, bad.frame - (shot.frames - shot.film)) * shot.height;
    const auto [x, y] = bad.pixelIn(shot.width, shot.height);
    mark(Area{x, top + y}, outcome);
}

/// The first that the case does not allow, or null.
const Omission* forbiddenOmission(const Case& subject, const std::vector<Omission>& omissions) {
    const auto found = std::ranges::find_if(omissions, [&](const Omission& omission) {
        return omission.kind == Omission::Kind::Texture ||
               std::ranges::none_of(subject.maySkip, [&](const std::string& name) {
                   return omwfx::equalIgnoringCase(name, omission.technique);
               });
    });
    return found == omissions.end() ? nullptr : &*found;
}

void failForOmission(const Omission& omission, Outcome& outcome) {
    std::erase(outcome.warnings, omission.warning);
    std::string cause = omission.warning;
    if (const std::size_t severity = cause.find(" warning:"); severity != std::string::npos)
        cause.erase(severity, std::string_view(" warning:").size());
    if (omission.kind == Omission::Kind::Texture)
        outcome.fail("bad texture: " + cause, "a texture is missing or would be misread. Mend it, or add a data "
                                              "directory that has it or a stand-in for it");
    else
        outcome.fail("not run: " + cause, fmt::format("its picture proves nothing about '{0}'. Give the case "
                                                      "conditions in which that runs, or may-skip = [\"{0}\"]",
                                                      omission.technique));
    outcome.mark.clear();
}

/// Whether it is opaque 8-bit RGB with nothing between its header and its pixels. A browser shows any other PNG by
/// its gamma, profile or transparency, and so not with the levels that were compared.
bool isPlainPng(std::string_view png) {
    return png.substr(24, 2) == "\x08\x02" && png.substr(37, 4) == "IDAT";
}

void attachForReport(const Case& subject, const std::optional<Image>& reference, const Image& picture,
                     const std::optional<Image>& exact, Outcome& outcome) {
    if (reference && !isPlainPng(outcome.reference))
        outcome.reference = encodePng(*reference);
    if (picture != reference)
        outcome.picture = encodePng(picture);
    if (exact)
        outcome.exact = encodePng(*exact);
    const std::optional<Image>& standard = exact ? exact : reference;
    if (standard && standard->width == picture.width && standard->height == picture.height && *standard != picture)
        outcome.heatMap =
            encodePng(heatMap(*standard, masked(*standard, picture, subject.shot.film, subject.strictness.masks)));
}

/// Draws the case again, which spares the cases that pass from reading their targets back.
void attachTargets(Renderer& renderer, Shot shot, Outcome& outcome) {
    shot.chain.watchEightBitPasses = false;
    renderer.render(shot, [&](const PassOutput& output) {
        Preview preview = previewOf(output);
        outcome.targets.push_back({std::move(preview.caption), encodePng(preview.image)});
    });
}

} // namespace

Outcome judge(Renderer& renderer, const Case& subject, Pictures pictures, std::string newReference) {
    const Shot shot = watchedShot(subject);
    const Rendered rendered = renderer.render(shot);
    const Image& picture = rendered.picture;
    Outcome outcome{.warnings = rendered.warnings, .reference = std::move(newReference)};
    const std::filesystem::path own = ownReference(subject, renderer.driver());
    const std::optional<Image> reference = compareWithAnyReference(subject, own, picture, outcome);
    if (pictures == Pictures::ForUpdate && outcome.verdict == Verdict::NoReference && !reference &&
        !std::filesystem::exists(own))
        outcome.summary = "its first reference";

    // What is wrong whatever the reference takes the place of that verdict.
    std::optional<Image> exact;
    if (const Omission* omission = forbiddenOmission(subject, rendered.omissions)) {
        failForOmission(*omission, outcome);
    } else if (rendered.badValue) {
        failForBadValue(*rendered.badValue, shot, outcome);
    } else if (subject.banding) {
        const bool differs = reference && reference->width == picture.width && reference->height == picture.height &&
                             outcome.verdict != Verdict::Passed;
        exact = checkAgainstFloatNormals(renderer, subject, picture, differs ? &*reference : nullptr, outcome);
    }

    if (pictures == Pictures::ForReport)
        attachForReport(subject, reference, picture, exact, outcome);
    else
        outcome.reference.clear();
    if (pictures == Pictures::ForReport && outcome.verdict != Verdict::Passed)
        attachTargets(renderer, shot, outcome);
    if (pictures == Pictures::ForUpdate && outcome.verdict != Verdict::Failed && picture != reference)
        outcome.picture = encodePng(picture, Compression::Small);
    return outcome;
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
            outcome.fail(error.what(), "it draws no picture. Mend the technique");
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
