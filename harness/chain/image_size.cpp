#include "harness/chain/image_size.hpp"

#include <algorithm>

namespace harness {
namespace {

using Size = std::array<std::uint32_t, 3>;

std::uint32_t bigEndian(std::string_view file, std::size_t at, std::size_t bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; at + bytes <= file.size() && i < bytes; ++i)
        value = value << 8 | static_cast<unsigned char>(file[at + i]);
    return value;
}

std::uint32_t littleEndian(std::string_view file, std::size_t at, std::size_t bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; at + bytes <= file.size() && i < bytes; ++i)
        value |= bigEndian(file, at + i, 1) << 8 * i;
    return value;
}

/// From the first start-of-frame segment (ITU T.81, B.2.2).
Size jpegSize(std::string_view file) {
    for (std::size_t at = 2; (at = file.find('\xFF', at)) != std::string_view::npos;) {
        const std::uint32_t marker = bigEndian(file, at + 1, 1);
        if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
            return {bigEndian(file, at + 7, 2), bigEndian(file, at + 5, 2), 1};
        const bool hasLength = marker > 0x01 && marker != 0xFF && (marker < 0xD0 || marker > 0xD9);
        at += hasLength ? 2 + bigEndian(file, at + 2, 2) : 1;
    }
    return {};
}

Size ddsSize(std::string_view file) {
    constexpr std::uint32_t hasDepth = 0x800000;
    const std::uint32_t depth = littleEndian(file, 8, 4) & hasDepth ? littleEndian(file, 24, 4) : 1;
    return {littleEndian(file, 16, 4), littleEndian(file, 12, 4), std::max(depth, 1U)};
}

Size bmpSize(std::string_view file) {
    constexpr std::uint32_t os2Header = 12;
    if (littleEndian(file, 14, 4) == os2Header)
        return {littleEndian(file, 18, 2), littleEndian(file, 20, 2), 1};
    const std::uint32_t height = littleEndian(file, 22, 4); // Negative when the top row comes first.
    return {littleEndian(file, 18, 4), std::min(height, 0 - height), 1};
}

} // namespace

std::optional<Size> claimedImageSize(std::string_view extension, std::string_view file) {
    if (extension == "png")
        return file.starts_with("\x89PNG") ? Size{bigEndian(file, 16, 4), bigEndian(file, 20, 4), 1} : Size{};
    if (extension == "dds")
        return file.starts_with("DDS ") ? ddsSize(file) : Size{};
    if (extension == "jpg" || extension == "jpeg")
        return file.starts_with("\xFF\xD8") ? jpegSize(file) : Size{};
    if (extension == "bmp")
        return file.starts_with("BM") ? bmpSize(file) : Size{};
    if (extension == "tga")
        return Size{littleEndian(file, 12, 2), littleEndian(file, 14, 2), 1};
    return std::nullopt;
}

} // namespace harness
