#pragma once

#include "omwfx/data_directories.hpp"
#include "omwfx/technique.hpp"
#include "omwfx/variant.hpp"

#include <osg/Image>
#include <osg/Texture>

namespace harness {

/// The image of each of the technique's samplers, in order, turned as that version of the engine turns it. One that
/// cannot be read is the engine's magenta square, and adds to `warnings`. Throws omwfx::SourceError past the limits.
std::vector<osg::ref_ptr<osg::Image>> loadImages(const omwfx::Technique& technique, const omwfx::DataDirectories& data,
                                                 omwfx::Engine engine, std::vector<omwfx::Diagnostic>& warnings);

// Both leave the making of the GL texture to OSG, as the engine does, so that formats come out the same.
osg::ref_ptr<osg::Texture> makeTexture(const omwfx::Sampler& sampler, osg::Image& image);
osg::ref_ptr<osg::Texture> makeTexture(const omwfx::RenderTarget& target, int width, int height);

} // namespace harness
