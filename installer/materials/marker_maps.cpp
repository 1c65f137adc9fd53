#include "installer/materials/marker_maps.hpp"

#include "installer/game/archive.hpp"

#include <algorithm>

namespace installer {
namespace {

using namespace std::string_literals;

constexpr std::array<std::string_view, 4> markerFormats{".dds", ".tga", ".bmp", ".png"};
constexpr std::size_t addedRuleOffset = 16;

std::string bigEndian(std::uint32_t value) {
    std::string bytes = littleEndian({value});
    std::ranges::reverse(bytes);
    return bytes;
}

std::string pngChunk(const std::string& typeAndData) {
    std::uint32_t crc = ~0U;
    for (const unsigned char byte : typeAndData) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
    }
    return bigEndian(typeAndData.size() - 4) + typeAndData + bigEndian(~crc);
}

/// One row, unfiltered, in a zlib stream of one stored block.
std::string onePixelPng(const std::string& rgb) {
    const std::string row = '\0' + rgb;
    std::uint32_t sum = 1;
    std::uint32_t sumOfSums = 0;
    for (const unsigned char byte : row)
        sumOfSums += sum += byte;
    return "\x89PNG\r\n\x1A\n" + pngChunk("IHDR" + bigEndian(1) + bigEndian(1) + "\x08\x02\0\0\0"s) +
           pngChunk("IDAT\x78\x01\x01\x04\0\xFB\xFF"s + row + bigEndian(sumOfSums << 16 | sum)) + pngChunk("IEND");
}

std::string marker(std::size_t blue, std::string_view format) {
    const std::string rgb{3, static_cast<char>(251), static_cast<char>(blue)};
    const std::string bgr(rgb.rbegin(), rgb.rend());
    if (format == ".dds") // The size, then an uncompressed format with its four masks.
        return "DDS " + littleEndian({124, 0x100F, 1, 1, 4}) + std::string(52, '\0') +
               littleEndian({32, 0x41, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000, 0x1000, 0, 0, 0, 0}) + bgr + '\xFF';
    if (format == ".tga") // With the footer that OpenSceneGraph seeks.
        return littleEndian({0x20000, 0, 0, 0x10001}) + "\x18\x20" + bgr + littleEndian({0, 0}) +
               "TRUEVISION-XFILE.\0"s;
    if (format == ".bmp")
        return "BM" + littleEndian({58, 0, 54, 40, 1, 1, 0x180001, 0, 4, 0, 0, 0, 0}) + bgr + '\0';
    return onePixelPng(rgb);
}

std::size_t formatOf(std::string_view texture) {
    return std::ranges::find(markerFormats, imageExtension(texture)) - markerFormats.begin();
}

} // namespace

bool canBeMarked(std::string_view texture) {
    return formatOf(texture) < markerFormats.size();
}

std::string markerArchive(const MaterialSurvey& survey) {
    using Source = TextureMaterial::Source;
    std::vector<ArchiveEntry> entries;
    entries.reserve(survey.textures.size());
    for (const TextureMaterial& texture : survey.textures)
        if (texture.source == Source::BuiltInRule || texture.source == Source::AddedRule) {
            const std::size_t blue = static_cast<std::size_t>(texture.material) +
                                     (texture.source == Source::AddedRule ? addedRuleOffset : 0);
            entries.push_back({"textures/" + mapName(texture.name, survey.settings.pattern),
                               blue * markerFormats.size() + formatOf(texture.name)});
        }
    Words markers;
    for (std::size_t blue = 0; blue < addedRuleOffset + materialNames.size(); ++blue)
        for (const std::string_view format : markerFormats)
            markers.push_back(marker(blue, format));
    return entries.empty() ? "" : makeArchive(entries, markers);
}

} // namespace installer
