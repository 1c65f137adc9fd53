#include "harness/suite/inspection.hpp"

#include "harness/image/png.hpp"
#include "harness/render/exr.hpp"
#include "harness/render/inside.hpp"
#include "harness/suite/values.hpp"
#include "harness/system/files.hpp"
#include "omwfx/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace harness {
namespace {

bool hasExtension(const std::filesystem::path& file, std::string_view extension) {
    return omwfx::equalIgnoringCase(file.extension().string(), extension);
}

/// The last output of the frame that goes by a name. A pass of that name wins over a target.
struct Catch {
    Inspection::Save wanted;
    std::set<std::string> techniques;
    bool isPass = false;
    int channels = 0;
    TargetContents contents;

    void offer(const PassOutput& output) {
        if ((output.pass != wanted.name && output.target != wanted.name) ||
            (!wanted.technique.empty() && !omwfx::equalIgnoringCase(wanted.technique, output.technique)))
            return;
        techniques.insert(output.technique);
        if (isPass && output.pass != wanted.name)
            return;
        isPass = output.pass == wanted.name;
        channels = output.channels;
        contents = output.stored();
    }

    void check(const std::vector<std::string>& labels) const {
        if (techniques.size() > 1)
            throw std::runtime_error(fmt::format("--save: '{0}' is in {1}; say which, as in {2}:{0}", wanted.name,
                                                 fmt::join(techniques, " and "), *techniques.begin()));
        if (techniques.empty())
            throw std::runtime_error(
                fmt::format("--save: no pass or target '{}{}{}' was drawn. The last frame drew:\n  {}",
                            wanted.technique, wanted.technique.empty() ? "" : ":", wanted.name,
                            labels.empty() ? "nothing" : fmt::to_string(fmt::join(labels, "\n  "))));
    }
};

} // namespace

void Inspection::addSave(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::vector<std::string> names = values::split(text.substr(0, equals), ":");
    if (equals == std::string_view::npos || names.empty() || names.size() > 2 || names.back().empty())
        throw std::invalid_argument(fmt::format("expected a pass or a target, '=' and a file, not '{}'", text));
    const std::filesystem::path file = omwfx::trim(text.substr(equals + 1));
    if (!hasExtension(file, ".png") && !hasExtension(file, ".exr"))
        throw std::invalid_argument(fmt::format("'{}' must end with .png, or with .exr to keep floats", file.string()));
    for (const std::filesystem::path& other : files())
        if (weakly_canonical(absolute(other)) == weakly_canonical(absolute(file)))
            throw std::invalid_argument(fmt::format("'{}' would be written twice", file.string()));
    saves.push_back({names.size() == 2 ? names.front() : "", names.back(), file});
}

void Inspection::addPixel(std::string_view text, const Shot& shot) {
    const std::vector<std::string> parts = values::split(text);
    if (parts.size() != 2)
        throw std::invalid_argument(fmt::format("expected X,Y from the top left, not '{}'", text));
    pixels.push_back(
        {values::wholeNumber(parts[0], 0, shot.width - 1), values::wholeNumber(parts[1], 0, shot.height - 1)});
}

std::vector<std::filesystem::path> Inspection::files() const {
    std::vector<std::filesystem::path> all(picture.empty() ? 0 : 1, picture);
    for (const Save& save : saves)
        all.push_back(save.file);
    return all;
}

Rendered inspect(Renderer& renderer, const Shot& shot, const Inspection& inspection) {
    std::vector<Catch> catches;
    for (const Inspection::Save& save : inspection.saves)
        catches.push_back({save});
    std::vector<std::string> labels;
    std::vector<std::string> values(inspection.pixels.size());
    const PassObserver observer = [&](const PassOutput& output) {
        labels.push_back(labelOf(output));
        for (Catch& each : catches)
            each.offer(output);
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] += valuesAt(output, shot, inspection.pixels[index]) + "\n";
    };
    Rendered rendered = renderer.render(shot, catches.empty() && values.empty() ? PassObserver() : observer);

    for (const Catch& each : catches)
        each.check(labels);
    if (!inspection.picture.empty())
        writePng(inspection.picture, rendered.picture);
    for (const Catch& each : catches)
        writeFile(each.wanted.file, hasExtension(each.wanted.file, ".exr")
                                        ? encodeExr(each.contents, each.channels)
                                        : encodePng(clampedImage(each.contents, each.channels)));
    if (inspection.printsOmwBlock)
        fmt::print("{}", describeOmwBlock(rendered.omwBlock, shot.chain.variant.engine));
    fmt::print("{}", fmt::join(values, "\n"));
    std::fflush(stdout);
    return rendered;
}

} // namespace harness
