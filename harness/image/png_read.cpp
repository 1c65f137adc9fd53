#include "harness/image/png.hpp"
#include "harness/system/files.hpp"
#include "harness/system/memory.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <lodepng.h>

#include <memory>
#include <span>

namespace harness {
namespace {

/// lodepng's hook for inflating. Its context is the most bytes that a stream may hold.
unsigned inflate(unsigned char** out, std::size_t* outSize, const unsigned char* in, std::size_t inSize,
                 const LodePNGDecompressSettings* settings) {
    const std::size_t capacity = *static_cast<const std::size_t*>(settings->custom_context);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    *out = static_cast<unsigned char*>(std::realloc(*out, capacity));
    if (*out == nullptr || !decompressor)
        throw OutOfMemory();
    return libdeflate_zlib_decompress(decompressor.get(), in, inSize, *out, capacity, outSize);
}

/// Whether every chunk's checksum holds. libdeflate tells many times as fast as lodepng.
bool hasSoundChunks(std::span<const unsigned char> file) {
    constexpr std::size_t framing = 12; // A chunk's length, type and checksum.
    for (file = file.subspan(8); file.size() >= framing;) {
        const std::size_t length = lodepng_chunk_length(file.data());
        // A checksum is big-endian, as a length is.
        if (length > file.size() - framing ||
            libdeflate_crc32(0, &file[4], length + 4) != lodepng_chunk_length(&file[8 + length]))
            return false;
        file = file.subspan(length + framing);
    }
    return true;
}

Image overCheckerboard(const unsigned char* rgba, int width, int height) {
    Image image{width, height, std::vector<std::uint8_t>(std::size_t{3} * width * height)};
    std::uint8_t* rgb = image.rgb.data();
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x, rgba += 4, rgb += 3) {
            const int alpha = rgba[3];
            const int backdrop = (x / 8 + y / 8) % 2 == 0 ? 204 : 102;
            for (int channel = 0; channel < 3; ++channel)
                rgb[channel] =
                    alpha == 255 ? rgba[channel] : (rgba[channel] * alpha + backdrop * (255 - alpha) + 127) / 255;
        }
    return image;
}

} // namespace

Image decodePng(std::string_view bytes, const std::string& name) {
    const auto refuse = [&](std::string_view cause) { return std::runtime_error(fmt::format("{}: {}", name, cause)); };
    if (isLfsPointer(bytes))
        throw refuse("is a Git LFS pointer, not a picture; run 'git lfs pull'");
    if (!bytes.starts_with("\x89PNG"))
        throw refuse(bytes.empty() ? "is empty" : "is not a PNG file");

    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto check = [&](unsigned error) {
        if (error == 0)
            return;
        if (error == lodepngOutOfMemory)
            throw OutOfMemory();
        if (bytes.substr(0, bytes.size() - 4).rfind("IEND") == std::string_view::npos) // Its checksum follows.
            throw refuse("is truncated: the PNG ends too soon");
        throw refuse(fmt::format("is a damaged PNG: {}",
                                 error == 110 ? "its pixels do not decompress" : lodepng_error_text(error)));
    };
    lodepng::State state;
    unsigned width = 0;
    unsigned height = 0;
    check(lodepng_inspect(&width, &height, &state, data, bytes.size()));
    if (width > maxImageSide || height > maxImageSide || std::int64_t{width} * height > maxImagePixels)
        throw refuse(fmt::format("is {}x{}, and the limit is {} pixels a side and {} million in all", width, height,
                                 maxImageSide, maxImagePixels / 1000000));

    // Interlacing adds under 4 bytes a row, and colour profiles are inflated by the same hook.
    const std::size_t capacity =
        lodepng_get_raw_size(width, height, &state.info_png.color) + 4 * height + state.decoder.max_icc_size;
    state.decoder.zlibsettings.custom_zlib = inflate;
    state.decoder.zlibsettings.custom_context = &capacity;
    state.decoder.read_text_chunks = 0;
    const bool sound = hasSoundChunks({data, bytes.size()});
    state.decoder.ignore_crc = sound ? 1 : 0;
    // Nearly every picture is opaque RGB, which then needs no converting. A tRNS chunk would make a colour transparent.
    const bool opaque = sound && state.info_png.color.colortype == LCT_RGB &&
                        lodepng_chunk_find_const(data + 8, data + bytes.size(), "tRNS") == nullptr;
    state.info_raw.colortype = opaque ? LCT_RGB : LCT_RGBA;

    unsigned char* pixels = nullptr;
    const unsigned error = lodepng_decode(&pixels, &width, &height, &state, data, bytes.size());
    const std::unique_ptr<unsigned char, decltype(&std::free)> owner(pixels, std::free);
    check(error);
    if (opaque)
        return {static_cast<int>(width), static_cast<int>(height), {pixels, pixels + std::size_t{3} * width * height}};
    return overCheckerboard(pixels, width, height);
}

bool isLfsPointer(std::string_view bytes) {
    return bytes.starts_with("version https://git-lfs");
}

Image readPng(const std::filesystem::path& path) {
    return decodePng(readFile(path, maxPngBytes), path.string());
}

} // namespace harness
