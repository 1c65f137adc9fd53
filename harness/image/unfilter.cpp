#include "harness/image/unfilter.hpp"

#include <cstring>

namespace harness {
namespace {

using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
using Words [[gnu::vector_size(16)]] = std::uint32_t;
using Pixel [[gnu::vector_size(16)]] = std::int16_t; // The first four lanes are the channels.
using Narrow [[gnu::vector_size(8)]] = std::uint8_t;

Pixel load(const std::uint8_t* source) {
    std::uint32_t word = 0;
    std::memcpy(&word, source, sizeof word);
    const auto bytes = reinterpret_cast<Bytes>(Words{word});
    return reinterpret_cast<Pixel>(
        __builtin_shufflevector(bytes, Bytes{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}

Pixel magnitude(Pixel value) {
    return value > -value ? value : -value;
}

/// PNG specification, section 9.4.
Pixel paeth(Pixel left, Pixel above, Pixel corner) {
    const Pixel fromLeft = magnitude(above - corner);
    const Pixel fromAbove = magnitude(left - corner);
    const Pixel fromCorner = magnitude(left + (above - corner - corner));
    const Pixel nearer = fromAbove < fromCorner ? fromAbove : fromCorner;
    return fromLeft > nearer ? (fromAbove > fromCorner ? corner : above) : left;
}

/// Four bytes are read and written for each pixel. With three to a pixel, the next one overwrites the spare.
template <typename Predictor>
void addPredictions(const std::uint8_t* in, std::uint8_t* out, const std::uint8_t* previous, std::size_t size,
                    std::size_t pixelBytes, Predictor predict) {
    Pixel left{};
    Pixel corner{};
    for (std::size_t i = 0; i < size; i += pixelBytes) {
        const Pixel above = load(previous + i);
        left = (load(in + i) + predict(left, above, corner)) & 255;
        corner = above;
        const Narrow bytes = __builtin_convertvector(left, Narrow);
        std::memcpy(out + i, &bytes, 4);
    }
}

} // namespace

bool unfilter(std::vector<std::uint8_t>& scanlines, std::size_t width, std::size_t height, std::size_t pixelBytes) {
    const std::size_t size = width * pixelBytes;
    const std::vector<std::uint8_t> zeros(size + 1);

    for (std::size_t y = 0; y < height; ++y) {
        // Each row moves back over the filter bytes before it, so what is written has always been read.
        const std::uint8_t* in = &scanlines[y * (size + 1) + 1];
        std::uint8_t* out = &scanlines[y * size];
        const std::uint8_t* previous = y == 0 ? zeros.data() : out - size;
        switch (in[-1]) {
        case 0:
            std::memmove(out, in, size);
            break;
        case 1:
            addPredictions(in, out, previous, size, pixelBytes, [](Pixel left, Pixel, Pixel) { return left; });
            break;
        case 2:
            for (std::size_t i = 0; i < size; ++i)
                out[i] = in[i] + previous[i];
            break;
        case 3:
            addPredictions(in, out, previous, size, pixelBytes,
                           [](Pixel left, Pixel above, Pixel) { return (left + above) >> 1; });
            break;
        case 4:
            addPredictions(in, out, previous, size, pixelBytes,
                           [](Pixel left, Pixel above, Pixel corner) { return paeth(left, above, corner); });
            break;
        default:
            return false;
        }
    }
    scanlines.resize(size * height);
    return true;
}

} // namespace harness
