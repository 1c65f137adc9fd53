#include "harness/render/inside.hpp"

#include "omwfx/omw_block.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace harness {
namespace {

constexpr int previewSide = 640;

struct Range {
    float least = 0;
    float most = 1;
};

/// From the top left.
std::span<const float> texelAt(const TargetContents& contents, int x, int y, int channels) {
    return std::span(contents.rgba)
        .subspan(4 * (std::size_t{1} * (contents.height - 1 - y) * contents.width + x), channels);
}

Image imageOf(const TargetContents& contents, int channels, const std::array<Range, 4>& ranges, int stride) {
    Image image{(contents.width + stride - 1) / stride, (contents.height + stride - 1) / stride};
    image.rgb.resize(std::size_t{3} * image.width * image.height);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) {
            const std::span texel = texelAt(contents, x * stride, y * stride, channels);
            Rgb colour{255, 0, 255};
            if (std::ranges::all_of(texel, [](float value) { return std::isfinite(value); }))
                for (int channel = 0; channel < 3; ++channel) {
                    const int from = channels == 1 ? 0 : channel;
                    const double least = ranges[from].least;
                    const double part = from < channels ? (texel[from] - least) / (ranges[from].most - least) : 0;
                    colour[channel] = static_cast<std::uint8_t>(std::lround(255 * std::clamp(part, 0.0, 1.0)));
                }
            std::ranges::copy(colour, image.at(x, y));
        }
    return image;
}

/// Of the finite values. `least` is over `most` if there are none.
Range rangeOf(const TargetContents& contents, int channel) {
    Range range{INFINITY, -INFINITY};
    for (std::size_t i = channel; i < contents.rgba.size(); i += 4)
        if (const float value = contents.rgba[i]; std::isfinite(value))
            range = {std::min(range.least, value), std::max(range.most, value)};
    return range;
}

} // namespace

std::string labelOf(const PassOutput& output) {
    return fmt::format("{}:{} -> {}", output.technique, output.pass,
                       output.target.empty() ? "the picture" : output.target);
}

Image clampedImage(const TargetContents& contents, int channels) {
    return imageOf(contents, channels, {}, 1);
}

Preview previewOf(const PassOutput& output) {
    const TargetContents contents = output.stored();
    std::string caption = fmt::format("{}\n{}x{}", labelOf(output), contents.width, contents.height);
    std::array<Range, 4> shown;
    for (int channel = 0; channel < output.channels; ++channel) {
        const auto [least, most] = rangeOf(contents, channel);
        caption += least > most ? fmt::format(", {} not finite", "RGBA"[channel])
                                : fmt::format(", {} {:.4g} to {:.4g}", "RGBA"[channel], least, most);
        shown[channel] = {std::min(least, 0.0F), std::max(most, 1.0F)};
    }
    const int stride = (std::max(contents.width, contents.height) + previewSide - 1) / previewSide;
    return {imageOf(contents, output.channels, shown, stride), caption};
}

std::string valuesAt(const PassOutput& output, const Shot& shot, std::array<int, 2> pixel) {
    const TargetContents stored = output.stored();
    const int x = static_cast<int>((pixel[0] + 0.5) * stored.width / shot.width);
    const int y = static_cast<int>((pixel[1] + 0.5) * stored.height / shot.height);
    const std::string place = fmt::format("{} at {},{} of {}x{}", labelOf(output), x, y, stored.width, stored.height);
    const std::span texel = texelAt(stored, x, y, output.channels);
    if (!output.unrounded)
        return fmt::format("{}: {}", place, fmt::join(texel, " "));

    std::vector<long> levels;
    for (const float value : texel)
        levels.push_back(std::lround(255 * value));
    const TargetContents unrounded = output.unrounded();
    const std::span given = texelAt(unrounded, x, y, output.unroundedChannels);
    return fmt::format("{}: {}, stored as levels {}", place,
                       given[0] == PassOutput::unwritten ? "not written" : fmt::to_string(fmt::join(given, " ")),
                       fmt::join(levels, " "));
}

std::string describeOmwBlock(const OmwValues& values, omwfx::Engine engine) {
    std::string text;
    for (const omwfx::OmwField& field : omwfx::omwFields) {
        if (field.since > engine)
            continue;
        const std::vector<double>& numbers = values.find(field.name)->second;
        text += fmt::format("omw.{} = ", field.name);
        if (field.type == "bool")
            text += numbers[0] != 0 ? "true\n" : "false\n";
        else if (field.type == "int")
            text += fmt::format("{:.0f}\n", numbers[0]);
        else if (const std::vector<float> floats(numbers.begin(), numbers.end()); floats.size() == 1)
            text += fmt::format("{}\n", floats[0]);
        else
            text += fmt::format("{}\n", floats);
    }
    return text;
}

} // namespace harness
