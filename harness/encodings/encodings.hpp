#pragma once

#include "harness/gl/context.hpp"
#include "harness/image/image.hpp"
#include "harness/scene/mesh.hpp"

#include <span>

namespace harness {

/// A way to keep a unit normal in a render target.
struct Encoding {
    std::string name;
    int bits = 0;
    std::string glsl;        ///< Defines encode and decode, both from vec3 to vec3.
    bool halfSphere = false; ///< It cannot hold a negative z.
    unsigned targetFormat = 0;
    int glslVersion = 120;
};

std::vector<Encoding> allEncodings();
/// The one that the pack and the engine patch use.
Encoding packEncoding();

struct RoundTrip {
    std::vector<Vec3> stored; ///< What the target held.
    std::vector<Vec3> decoded;
};

/// Encodes the normals into a real target on the driver, and decodes them from it.
RoundTrip roundTrip(const GlContext& context, const Encoding& encoding, std::span<const Vec3> normals);

/// In degrees.
struct Accuracy {
    double mean = 0;
    double max = 0;
};

/// Over seeded random directions, uniform on as much of the sphere as the encoding holds.
Accuracy measureAccuracy(const GlContext& context, const Encoding& encoding, int directions);

/// The `sphere` scene as a mirror under each encoding, in tiles with their names.
Image comparisonPicture(GlContext& context, const std::vector<Encoding>& encodings);

} // namespace harness
