#pragma once

#include "harness/chain/chain.hpp"
#include "tests/omwfx/samples.hpp"
#include "tests/omwfx/scratch.hpp"

#include <gmock/gmock.h>
#include <osg/Image>

namespace harness {

using Levels = std::array<int, 3>;

using omwfx::fragment;
using omwfx::painting;

inline osg::ref_ptr<osg::Texture2D> plainTexture(const osg::Vec4& colour) {
    const osg::ref_ptr image = new osg::Image;
    image->allocateImage(1, 1, 1, GL_RGBA, GL_FLOAT);
    image->setColor(colour, 0);
    osg::ref_ptr texture = new osg::Texture2D(image);
    texture->setInternalFormat(GL_RGBA32F);
    texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::NEAREST);
    texture->setFilter(osg::Texture::MAG_FILTER, osg::Texture::NEAREST);
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
    return texture;
}

inline Levels pixel(const Image& image, int x = 0, int y = 0) {
    const std::size_t at = std::size_t{3} * (y * image.width + x);
    return {image.rgb.at(at), image.rgb.at(at + 1), image.rgb.at(at + 2)};
}

/// An 8x4 frame whose scene is (51, 102, 153) all over, and a data directory to write techniques into.
class ChainTest : public testing::Test {
protected:
    ChainTest() {
        frame.width = 8;
        frame.height = 4;
        frame.colour = plainTexture({0.2F, 0.4F, 0.6F, 1});
        frame.normals = plainTexture({1, 0, 1, 1});
        frame.depth = plainTexture({0.25F, 0, 0, 1});
        setup.dataDirectories = {data.path()};
    }

    void add(const std::string& name, const std::string& text) {
        data.write("shaders/" + name + ".omwfx", text);
        setup.techniques.push_back(name);
    }

    Image draw(int frames = 1) {
        chain.emplace(context, setup, false);
        chain->watchForBadValues();
        for (frame.number = 0; frame.number < frames; ++frame.number)
            chain->draw(frame);
        return chain->picture();
    }

    /// The top left pixel of a chain of this technique alone.
    Levels colourOf(const std::string& text, int frames = 1) {
        setup.techniques.clear();
        add("test", text);
        return pixel(draw(frames));
    }

    omwfx::Scratch data;
    GlContext context;
    Frame frame;
    ChainSetup setup;
    std::optional<Chain> chain;
};

} // namespace harness
