#include "harness/image/files.hpp"
#include "harness/image/memory.hpp"
#include "harness/image/png.hpp"
#include "harness/image/unfilter.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <lodepng.h>

#include <memory>
#include <optional>
#include <span>

namespace harness {
namespace {

/// Fails with anything but 0.
unsigned inflate(const void* in, std::size_t inSize, void* out, std::size_t capacity, std::size_t* outSize) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (out == nullptr || !decompressor)
        throw OutOfMemory();
    return libdeflate_zlib_decompress(decompressor.get(), in, inSize, out, capacity, outSize);
}

/// lodepng's hook for inflating. Its context is the most bytes that a stream may hold.
unsigned inflateForLodepng(unsigned char** out, std::size_t* outSize, const unsigned char* in, std::size_t inSize,
                           const LodePNGDecompressSettings* settings) {
    const std::size_t capacity = *static_cast<const std::size_t*>(settings->custom_context);
    *out = static_cast<unsigned char*>(std::malloc(capacity));
    return inflate(in, inSize, *out, capacity, outSize);
}

/// The image data of a file whose chunks are all sound and none of which gives a colour for transparent, or nothing.
std::string plainImageData(std::span<const unsigned char> file) {
    constexpr std::size_t framing = 12; // A chunk's length, type and checksum.
    std::string stream;
    stream.reserve(file.size());
    for (file = file.subspan(8); file.size() >= framing;) {
        const unsigned char* chunk = file.data();
        const std::size_t length = lodepng_chunk_length(chunk);
        // A checksum is big-endian, as a length is.
        if (length > file.size() - framing || lodepng_chunk_type_equals(chunk, "tRNS") != 0 ||
            libdeflate_crc32(0, chunk + 4, length + 4) != lodepng_chunk_length(chunk + 8 + length))
            break;
        if (lodepng_chunk_type_equals(chunk, "IEND") != 0)
            return stream;
        if (lodepng_chunk_type_equals(chunk, "IDAT") != 0)
            stream.append(reinterpret_cast<const char*>(lodepng_chunk_data_const(chunk)), length);
        file = file.subspan(length + framing);
    }
    return {};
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

/// A short cut for what nearly every picture is: a sound file of 8-bit RGB or RGBA that is not interlaced.
std::optional<Image> decodePlain(std::span<const unsigned char> file, const LodePNGInfo& info, int width, int height) {
    const std::size_t channels = lodepng_get_channels(&info.color);
    if (channels < 3 || info.color.bitdepth != 8 || info.interlace_method != 0)
        return {};
    const std::string stream = plainImageData(file);
    if (stream.empty())
        return {};
    const std::size_t size = (channels * width + 1) * height;
    std::vector<std::uint8_t> pixels(size + 1);
    if (inflate(stream.data(), stream.size(), pixels.data(), size, nullptr) != 0 ||
        !unfilter(pixels, width, height, channels))
        return {};
    return channels == 3 ? Image{width, height, std::move(pixels)} : overCheckerboard(pixels.data(), width, height);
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

    if (std::optional<Image> image = decodePlain({data, bytes.size()}, state.info_png, width, height))
        return std::move(*image);

    // Interlacing adds under 4 bytes a row, and colour profiles are inflated by the same hook.
    const std::size_t capacity =
        lodepng_get_raw_size(width, height, &state.info_png.color) + 4 * height + state.decoder.max_icc_size;
    state.decoder.zlibsettings.custom_zlib = inflateForLodepng;
    state.decoder.zlibsettings.custom_context = &capacity;
    state.decoder.read_text_chunks = 0;

    unsigned char* pixels = nullptr;
    const unsigned error = lodepng_decode(&pixels, &width, &height, &state, data, bytes.size());
    const std::unique_ptr<unsigned char, decltype(&std::free)> owner(pixels, std::free);
    check(error);
    return overCheckerboard(pixels, width, height);
}

bool isLfsPointer(std::string_view bytes) {
    return bytes.starts_with("version https://git-lfs");
}

Image readPng(const std::filesystem::path& path) {
    return decodePng(readFile(path, maxPngBytes), path.string());
}

} // namespace harness
