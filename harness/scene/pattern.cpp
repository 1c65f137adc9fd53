#include "harness/scene/pattern.hpp"

#include <algorithm>

namespace harness {
namespace {

template <typename Value>
osg::ref_ptr<osg::Texture2D> mipmapped(std::vector<Value> texels, int size, GLint internalFormat, GLenum format) {
    osg::Image::MipmapDataType offsets;
    std::size_t above = 0;
    for (int width = size; width > 1; width /= 2) {
        const std::size_t start = texels.size();
        offsets.push_back(start * sizeof(Value));
        for (int y = 0; y < width; y += 2) {
            for (int x = 0; x < width; x += 2) {
                const Value* corner = &texels[above + y * width + x];
                texels.push_back((corner[0] + corner[1] + corner[width] + corner[width + 1]) / 4);
            }
        }
        above = start;
    }

    const std::size_t byteCount = texels.size() * sizeof(Value);
    auto* bytes = new unsigned char[byteCount];
    std::copy_n(reinterpret_cast<const unsigned char*>(texels.data()), byteCount, bytes);
    const osg::ref_ptr<osg::Image> image = new osg::Image;
    image->setImage(size, size, 1, internalFormat, format, GL_FLOAT, bytes, osg::Image::USE_NEW_DELETE);
    image->setMipmapLevels(offsets);

    osg::ref_ptr<osg::Texture2D> texture = new osg::Texture2D(image);
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
    return texture;
}

} // namespace

std::shared_ptr<const Pattern> makePattern(int size, const std::function<Texel(float u, float v)>& texelAt) {
    std::vector<Vec4> colours;
    std::vector<float> heights;
    colours.reserve(size * size * 4 / 3 + 1);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const Texel texel = texelAt((x + 0.5F) / size, (y + 0.5F) / size);
            colours.emplace_back(texel.colour, texel.alpha);
            heights.push_back(texel.height);
        }
    }
    Pattern pattern{mipmapped(std::move(colours), size, GL_RGBA32F_ARB, GL_RGBA)};

    if (std::ranges::any_of(heights, [](float height) { return height != 0; })) {
        const auto height = [&](int x, int y) { return heights[(y & (size - 1)) * size + (x & (size - 1))]; };
        std::vector<Vec2> slopes;
        for (int y = 0; y < size; ++y)
            for (int x = 0; x < size; ++x)
                slopes.push_back(Vec2(height(x + 1, y) - height(x - 1, y), height(x, y + 1) - height(x, y - 1)) *
                                 (0.5F * size));
        pattern.slopes = mipmapped(std::move(slopes), size, GL_RG32F, GL_RG);
    }
    return std::make_shared<Pattern>(pattern);
}

} // namespace harness
