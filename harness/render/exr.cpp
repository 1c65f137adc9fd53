#include "harness/render/exr.hpp"

#include <bit>
#include <cstdint>

namespace harness {
namespace {

static_assert(std::endian::native == std::endian::little, "as the format is");

template <typename... Numbers>
std::string bytesOf(Numbers... numbers) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    return bytes;
}

std::string attribute(const std::string& name, const std::string& type, const std::string& value) {
    return name + '\0' + type + '\0' + bytesOf(static_cast<int>(value.size())) + value;
}

} // namespace

std::string encodeExr(const TargetContents& contents, int channels) {
    constexpr int magic = 20000630;
    constexpr int version = 2;
    constexpr int floatType = 2;
    // Channels go in the order of their names, which is A, B, G, R.
    std::string list;
    for (int channel = channels - 1; channel >= 0; --channel)
        list += bytesOf("RGBA"[channel], '\0', floatType, 0, 1, 1);
    const std::string window = bytesOf(0, 0, contents.width - 1, contents.height - 1);
    std::string file = bytesOf(magic, version) + attribute("channels", "chlist", list + '\0') +
                       attribute("compression", "compression", bytesOf('\0')) +
                       attribute("dataWindow", "box2i", window) + attribute("displayWindow", "box2i", window) +
                       attribute("lineOrder", "lineOrder", bytesOf('\0')) +
                       attribute("pixelAspectRatio", "float", bytesOf(1.0F)) +
                       attribute("screenWindowCenter", "v2f", bytesOf(0.0F, 0.0F)) +
                       attribute("screenWindowWidth", "float", bytesOf(1.0F)) + '\0';

    // A table of where each row starts, then each row: its number, its size, and one channel after another.
    const int rowBytes = 4 * channels * contents.width;
    const std::uint64_t firstRow = file.size() + sizeof(std::uint64_t) * contents.height;
    for (std::uint64_t y = 0; y < static_cast<std::uint64_t>(contents.height); ++y)
        file += bytesOf(firstRow + y * (2 * sizeof(int) + rowBytes));
    std::vector<float> plane(contents.width);
    for (int y = 0; y < contents.height; ++y) {
        file += bytesOf(y, rowBytes);
        const float* row = &contents.rgba[std::size_t{4} * contents.width * (contents.height - 1 - y)];
        for (int channel = channels - 1; channel >= 0; --channel) {
            for (std::size_t x = 0; x < plane.size(); ++x)
                plane[x] = row[4 * x + channel];
            file.append(reinterpret_cast<const char*>(plane.data()), sizeof(float) * plane.size());
        }
    }
    return file;
}

} // namespace harness
