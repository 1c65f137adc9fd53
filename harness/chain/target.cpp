#include "harness/chain/target.hpp"

#include "harness/chain/textures.hpp"
#include "harness/gl/surface.hpp"

#include <algorithm>

namespace harness {
namespace {

/// Reads the bound texture in its own layout, which costs only a copy. NaN and infinity have every exponent bit set.
template <typename Bits, Bits exponent>
std::optional<std::array<int, 2>> findBadPixel(int width, int height, int colourChannels, GLenum type,
                                               bool topRowFirst) {
    const int channels = colourChannels == 3 ? 4 : colourChannels;
    const std::size_t rowLength = std::size_t{1} * channels * width;
    const auto texels = std::make_unique_for_overwrite<Bits[]>(rowLength * height);
    glGetTexImage(GL_TEXTURE_2D, 0, channels == 4 ? GL_RGBA : channels == 2 ? GL_RG : GL_RED, type, texels.get());

    const auto isBad = [](Bits bits) { return (bits & exponent) == exponent; };
    for (int y = 0; y < height; ++y) {
        const Bits* row = texels.get() + rowLength * (topRowFirst ? y : height - 1 - y);
        // Without an early exit this loop is vectorised.
        Bits anyBad = 0;
        for (std::size_t i = 0; i < rowLength; ++i)
            anyBad |= Bits{isBad(row[i])};
        if (anyBad)
            return {{static_cast<int>(std::find_if(row, row + rowLength, isBad) - row) / channels, y}};
    }
    return std::nullopt;
}

} // namespace

Target::Target(const GlScope& scope, const omwfx::RenderTarget& block, int width, int height)
    : mWidth(width), mHeight(height), mMipmaps(block.mipmaps) {
    if (width == 0 || height == 0)
        return;
    mOwner = makeTexture(block, width, height);
    mTexture = scope.bind(0, *mOwner);
    mHoldsFloats = boundTextureProperty(GL_TEXTURE_RED_TYPE) == GL_FLOAT;
    mHasAlpha = boundTextureProperty(GL_TEXTURE_ALPHA_SIZE) > 0;
    for (const GLenum channel : {GL_TEXTURE_RED_SIZE, GL_TEXTURE_GREEN_SIZE, GL_TEXTURE_BLUE_SIZE})
        mColourChannels += boundTextureProperty(channel) > 0 ? 1 : 0;

    drawInto();
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, mTexture, 0);
    const std::vector<float> colour(block.clearColour.begin(), block.clearColour.end());
    glClearBufferfv(GL_COLOR, 0, colour.data());
    // OSG builds mipmaps once for any attachment whose filter wants them, which the default filter does.
    if (mMipmaps || mOwner->getFilter(osg::Texture::MIN_FILTER) >= GL_NEAREST_MIPMAP_NEAREST)
        glGenerateMipmap(GL_TEXTURE_2D);
}

double Target::bytes(const omwfx::RenderTarget& block, int width, int height) {
    static const std::map<GLenum, int> otherThanFour{{GL_RED, 1},     {GL_RG, 2},      {GL_R16F, 2},
                                                     {GL_RG32F, 8},   {GL_RGB16F, 8},  {GL_RGBA16F, 8},
                                                     {GL_RGB32F, 16}, {GL_RGBA32F, 16}};
    const auto found = otherThanFour.find(block.keys.internalFormat.value_or(GL_RGB));
    return (found == otherThanFour.end() ? 4.0 : found->second) * width * height * (block.mipmaps ? 4.0 / 3 : 1);
}

void Target::drawInto() const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, mFramebuffer);
    glViewport(0, 0, mWidth, mHeight);
}

void Target::updateMipmaps() const {
    if (!mMipmaps)
        return;
    GlScope::bind(0, mTexture);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void Target::write(std::span<const float> rgba) const {
    GlScope::bind(0, mTexture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, mWidth, mHeight, GL_RGBA, GL_FLOAT, rgba.data());
    updateMipmaps();
}

std::optional<std::array<int, 2>> Target::firstBadPixel(bool topRowFirst) const {
    GlScope::bind(0, mTexture);
    return boundTextureProperty(GL_TEXTURE_RED_SIZE) > 16
               ? findBadPixel<std::uint32_t, 0x7F800000>(mWidth, mHeight, mColourChannels, GL_FLOAT, topRowFirst)
               : findBadPixel<std::uint16_t, 0x7C00>(mWidth, mHeight, mColourChannels, GL_HALF_FLOAT, topRowFirst);
}

} // namespace harness
