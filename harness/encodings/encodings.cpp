#include "harness/encodings/encodings.hpp"

#include "embedded/codec.hpp"
#include "embedded/encodings.hpp"
#include "harness/gl/program.hpp"
#include "harness/gl/scope.hpp"
#include "harness/gl/surface.hpp"
#include "harness/scene/noise.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

std::string source(const std::string& name, const std::string& defines = {}) {
    return fmt::format("{}\n{}\n{}\n{}", defines, embedded::codec::text("src/normal_codec.glsl"),
                       embedded::encodings::text("glsl/bits.glsl"),
                       embedded::encodings::text("glsl/" + name + ".glsl"));
}

Encoding octahedral(int bits) {
    return {fmt::format("octahedral {0}:{0}", bits), 2 * bits,
            source("octahedral", fmt::format("#define LEVELS {}.0", 1 << bits)), false, GL_RGB8};
}

Encoding hemiOctahedral(const std::string& label, const std::string& grid) {
    return {"hemi-octahedral 12:12 " + label, 24,
            source("hemi_octahedral", fmt::format("#define TO_CODE to{0}\n#define FROM_CODE from{0}", grid)), true,
            GL_RGB8};
}

} // namespace

Encoding packEncoding() {
    return {"octahedral 12:12, best of four (Mirrorwind)", 24, source("pack"), false, GL_RGB8};
}

std::vector<Encoding> allEncodings() {
    return {{"8:8:8 (OpenMW)", 24, source("plain"), false, GL_RGB8},
            {"best-fit 8:8:8", 24, source("best_fit"), false, GL_RGB8},
            {"8:8 with z rebuilt, as BC5", 16, source("two_channels"), true, GL_RGB8},
            {"x and y with z's sign, 12:11:1", 24, source("z_sign"), false, GL_RGB8},
            octahedral(8),
            octahedral(9),
            octahedral(10),
            octahedral(11),
            octahedral(12),
            packEncoding(),
            hemiOctahedral("SNORM", "Signed"),
            hemiOctahedral("UNORM", "Unsigned"),
            {"spherical 12:12", 24, source("spherical"), false, GL_RGB8},
            {"spiral (spherical Fibonacci)", 24, source("spiral"), false, GL_RGB8, 130},
            {"RGB16F", 48, source("plain"), false, GL_RGB16F},
            {"RGB32F", 96, source("plain"), false, GL_RGB32F}};
}

RoundTrip roundTrip(const GlContext& context, const Encoding& encoding, std::span<const Vec3> normals) {
    const auto side = static_cast<int>(std::sqrt(normals.size())) + 1;
    std::vector<float> texels(std::size_t{4} * side * side, 0.5F);
    for (std::size_t index = 0; index < normals.size(); ++index)
        std::copy_n(normals[index].ptr(), 3, &texels[4 * index]);

    const GlScope scope(context);
    Surface floats(side, side, GL_RGBA32F);
    const Surface target(side, side, encoding.targetFormat);
    floats.write(texels);
    const auto run = [&](const char* function, const Surface& from, const Surface& to) {
        const Program program(fmt::format("#version {}\n{}\nuniform sampler2D source;\nvarying vec2 uv;\n"
                                          "void main() {{ gl_FragColor = vec4({}(texture2D(source, uv).rgb), 1.0); }}",
                                          encoding.glslVersion, encoding.glsl, function));
        program.use();
        GlScope::bind(0, from.texture());
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        to.drawInto();
        scope.drawFullScreen();

        const std::vector<float> rgba = to.readFloats();
        std::vector<Vec3> values(normals.size());
        for (std::size_t index = 0; index < values.size(); ++index)
            std::copy_n(&rgba[4 * index], 3, values[index].ptr());
        return values;
    };
    return {run("encode", floats, target), run("decode", target, floats)};
}

Accuracy measureAccuracy(const GlContext& context, const Encoding& encoding, int directions) {
    // A uniform height is uniform on the sphere (Archimedes).
    std::vector<Vec3> normals(directions);
    for (int index = 0; index < directions; ++index) {
        const float z = encoding.halfSphere ? chance(index, 1) : 2 * chance(index, 1) - 1;
        const float ring = std::sqrt((1 - z) * (1 + z));
        const float angle = fullTurn * chance(index, 2);
        normals[index] = {ring * std::cos(angle), ring * std::sin(angle), z};
    }

    const std::vector<Vec3> decoded = roundTrip(context, encoding, normals).decoded;
    Accuracy accuracy;
    for (int index = 0; index < directions; ++index) {
        const osg::Vec3d before = normals[index];
        const osg::Vec3d after = decoded[index];
        const double degrees = osg::RadiansToDegrees(std::atan2((before ^ after).length(), before * after));
        accuracy.mean += degrees / directions;
        accuracy.max = std::max(accuracy.max, degrees);
    }
    return accuracy;
}

} // namespace harness
