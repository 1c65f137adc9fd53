#pragma once

#include "harness/image/image.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace harness {

constexpr std::uintmax_t maxPngBytes = std::uintmax_t{1} << 30U;
constexpr int maxImageSide = 16384;
constexpr std::int64_t maxImagePixels = std::int64_t{1} << 27U;

constexpr unsigned lodepngOutOfMemory = 83;

/// Fast suits a picture that is looked at once, and Small one that is committed.
enum class Compression { Fast, Small };

/// Reads a PNG of any kind. What is transparent is laid over a checkerboard, as a viewer shows it, so that a change of
/// alpha is a change of the picture. Throws std::runtime_error, with the file's name and the cause.
Image readPng(const std::filesystem::path& path);
Image decodePng(std::string_view bytes, const std::string& name);
bool isLfsPointer(std::string_view bytes);

/// Why a PNG must not be given this name, which is that its extension promises another format. Empty if it may.
std::string refusalOfPngName(const std::string& name);

/// Atomically, and making the directories on the way.
void writePng(const std::filesystem::path& path, const Image& image, Compression compression = Compression::Fast);
std::string encodePng(const Image& image, Compression compression = Compression::Fast);
std::string encodePng(const IndexedImage& image);

} // namespace harness
