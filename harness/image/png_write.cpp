#include "harness/image/files.hpp"
#include "harness/image/png.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <lodepng.h>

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
        return 1;
    *outSize = libdeflate_zlib_compress(compressor.get(), in, inSize, *out, capacity);
    return *outSize == 0 ? 1 : 0;
}

} // namespace

std::string encodePng(const Image& image, Compression compression) {
    const bool fast = compression == Compression::Fast;
    const int level = fast ? 1 : 9;
    lodepng::State state;
    state.info_raw.colortype = state.info_png.color.colortype = LCT_RGB;
    state.encoder.auto_convert = 0;
    state.encoder.filter_strategy = fast ? LFS_TWO : LFS_MINSUM;
    state.encoder.zlibsettings.custom_zlib = deflate;
    state.encoder.zlibsettings.custom_context = &level;

    std::vector<unsigned char> bytes;
    if (const unsigned error = lodepng::encode(bytes, image.rgb, image.width, image.height, state))
        throw std::runtime_error(
            fmt::format("cannot encode a {}x{} PNG: {}", image.width, image.height, lodepng_error_text(error)));
    return {bytes.begin(), bytes.end()};
}

void writePng(const std::filesystem::path& path, const Image& image, Compression compression) {
    writeFile(path, encodePng(image, compression));
}

} // namespace harness
