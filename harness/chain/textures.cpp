#include "harness/chain/textures.hpp"

#include <osg/Texture1D>
#include <osg/Texture2D>
#include <osg/Texture3D>

namespace harness {
namespace {

void applyKeys(osg::Texture& texture, const omwfx::TextureKeys& keys) {
    using Texture = osg::Texture;
    texture.setFilter(Texture::MIN_FILTER, Texture::FilterMode(keys.minFilter.value_or(GL_LINEAR_MIPMAP_LINEAR)));
    texture.setFilter(Texture::MAG_FILTER, Texture::FilterMode(keys.magFilter.value_or(GL_LINEAR)));
    for (const auto axis : {Texture::WRAP_S, Texture::WRAP_T, Texture::WRAP_R})
        texture.setWrap(axis, Texture::WrapMode(keys.wrap.at(axis).value_or(GL_CLAMP_TO_EDGE)));
    if (keys.internalFormat)
        texture.setInternalFormat(static_cast<GLint>(*keys.internalFormat));
    if (keys.sourceType)
        texture.setSourceType(*keys.sourceType);
    texture.setResizeNonPowerOfTwoHint(false);
}

} // namespace

osg::ref_ptr<osg::Texture> makeTexture(const omwfx::Sampler& sampler, osg::Image& image) {
    osg::ref_ptr<osg::Texture> texture;
    if (sampler.dimensions == 1)
        texture = new osg::Texture1D(&image);
    else if (sampler.dimensions == 2)
        texture = new osg::Texture2D(&image);
    else
        texture = new osg::Texture3D(&image);
    if (sampler.compression)
        texture->setInternalFormatMode(osg::Texture::InternalFormatMode(*sampler.compression));
    applyKeys(*texture, sampler.keys);
    return texture;
}

osg::ref_ptr<osg::Texture> makeTexture(const omwfx::RenderTarget& target, int width, int height) {
    const osg::ref_ptr texture = new osg::Texture2D;
    texture->setTextureSize(width, height);
    texture->setInternalFormat(GL_RGB);
    texture->setSourceFormat(target.keys.sourceFormat.value_or(GL_RGB));
    texture->setSourceType(GL_UNSIGNED_BYTE);
    if (target.mipmaps)
        texture->setNumMipmapLevels(osg::Image::computeNumberOfMipmapLevels(width, height));
    applyKeys(*texture, target.keys);
    return texture;
}

} // namespace harness
