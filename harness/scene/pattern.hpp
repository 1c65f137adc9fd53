#pragma once

#include "harness/scene/mesh.hpp"

#include <osg/Texture2D>

#include <functional>
#include <memory>

namespace harness {

/// A surface's textures.
struct Pattern {
    osg::ref_ptr<osg::Texture2D> colour;
    osg::ref_ptr<osg::Texture2D> slopes; ///< The normal map, as the rise along u and v. Null for none.
};

struct Texel {
    Vec3 colour;
    float alpha = 1;
    float height = 0; ///< As a share of the pattern's width.
};

/// A square pattern that repeats, with u and v from 0 to 1. It has a normal map unless all heights are 0.
///
/// The textures hold floats and bring their own mipmaps, because drivers differ in how they filter and shrink bytes.
std::shared_ptr<const Pattern> makePattern(int size, const std::function<Texel(float u, float v)>& texelAt);

} // namespace harness
