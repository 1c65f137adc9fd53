#include "harness/chain/image_size.hpp"
#include "tests/omwfx/properties.hpp"

/// The same bytes as a technique, a driver's log and an image's header.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    for (const omwfx::Engine engine : {omwfx::Engine::V049, omwfx::Engine::V051})
        omwfx::requireSoundParsing(text, engine);
    for (const char* extension : {"png", "dds", "jpg", "bmp", "tga"})
        omwfx::require(harness::claimedImageSize(extension, text).has_value(), "every header gives a size");
    return 0;
}
