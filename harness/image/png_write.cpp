#include "harness/image/png.hpp"
#include "harness/system/files.hpp"
#include "harness/system/memory.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <lodepng.h>
#include <strings.h>

#include <memory>

namespace harness {
namespace {

/// lodepng's hook for deflating. Its context is libdeflate's level.
unsigned deflate(unsigned char** out, std::size_t* outSize, const unsigned char* in, std::size_t inSize,
                 const LodePNGCompressSettings* settings) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(*static_cast<const int*>(settings->custom_context)), libdeflate_free_compressor);
    const std::size_t capacity = libdeflate_zlib_compress_bound(compressor.get(), inSize);
    *out = static_cast<unsigned char*>(std::malloc(capacity));
    if (*out == nullptr || !compressor)
        throw OutOfMemory();
    *outSize = libdeflate_zlib_compress(compressor.get(), in, inSize, *out, capacity);
    return *outSize == 0 ? 1 : 0;
}

std::string encode(lodepng::State& state, const std::vector<std::uint8_t>& pixels, int width, int height, int level) {
    lodepng_color_mode_copy(&state.info_png.color, &state.info_raw);
    state.encoder.auto_convert = 0;
    state.encoder.zlibsettings.custom_zlib = deflate;
    state.encoder.zlibsettings.custom_context = &level;
    std::vector<unsigned char> bytes;
    const unsigned error = lodepng::encode(bytes, pixels, width, height, state);
    if (error == lodepngOutOfMemory)
        throw OutOfMemory();
    if (error != 0)
        throw std::runtime_error(
            fmt::format("cannot encode a {}x{} PNG: {}", width, height, lodepng_error_text(error)));
    return {bytes.begin(), bytes.end()};
}

} // namespace

std::string encodePng(const Image& image, Compression compression) {
    const bool fast = compression == Compression::Fast;
    lodepng::State state;
    state.info_raw.colortype = LCT_RGB;
    state.encoder.filter_strategy = fast ? LFS_TWO : LFS_MINSUM; // Filter two subtracts the row above.
    return encode(state, image.rgb, image.width, image.height, fast ? 1 : 9);
}

std::string encodePng(const IndexedImage& image) {
    lodepng::State state;
    state.info_raw.colortype = LCT_PALETTE;
    for (const auto& [red, green, blue] : image.palette)
        lodepng_palette_add(&state.info_raw, red, green, blue, 255);
    return encode(state, image.indices, image.width, image.height, 1);
}

std::string refusalOfPngName(const std::string& name) {
    const std::filesystem::path extension = std::filesystem::path(name).extension();
    if (extension.empty() || strcasecmp(extension.c_str(), ".png") == 0)
        return {};
    return fmt::format("only PNG is written, so '{}' would not be what its name says; end it with .png", name);
}

void writePng(const std::filesystem::path& path, const Image& image, Compression compression) {
    writeFile(path, encodePng(image, compression));
}

} // namespace harness
