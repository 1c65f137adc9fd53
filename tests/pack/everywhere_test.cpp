#include "tests/pack/studio.hpp"

#include "omwfx/glsl.hpp"
#include "omwfx/materials.hpp"
#include "omwfx/packed_normals.hpp"
#include "omwfx/parser.hpp"

#include <fstream>
#include <numeric>

namespace harness {
namespace {

using Everywhere = Studio;

double meanLevel(const Image& image) {
    return std::accumulate(image.rgb.begin(), image.rgb.end(), 0.0) / static_cast<double>(image.rgb.size());
}

TEST_F(Everywhere, NoEndOfASettingsRangeGivesNaNOrABlackFrame) {
    const auto technique = omwfx::parse(omwfx::readSource(packDirectory / "shaders/mirrorwind.omwfx"));
    for (const char* name : {"rolling", "street", "lake"}) {
        const Scene scene = loadScene(name);
        const double plain = meanLevel(drawWithoutEffect(scene));
        for (const auto end : {&omwfx::Uniform::min, &omwfx::Uniform::max}) {
            Shot shot = packShot();
            for (const omwfx::Uniform& uniform : technique.uniforms) {
                const omwfx::Value value = (uniform.*end).value_or(omwfx::Value{});
                // At their least, the strengths would keep every other setting from being used.
                const bool isStrength = &uniform - technique.uniforms.data() < 3 && end == &omwfx::Uniform::min;
                if (uniform.name.value != "uView" && !isStrength)
                    shot.chain.settings.push_back(
                        {"mirrorwind", uniform.name.value, testing::PrintToString(value.at(0))});
            }
            EXPECT_GT(meanLevel(draw(scene, shot)), 0.7 * plain) << name;
        }
    }
}

TEST_F(Everywhere, AnySizeAndAnyPitchGiveAPicture) {
    const Scene scene = loadScene("lake");
    for (const auto& [width, height, pitch] :
         {std::array{1, 1, 20}, {5, 3, 20}, {1300, 5, 0}, {5, 730, 0}, {60, 36, 90}, {60, 36, -90}}) {
        Shot shot = packShot();
        shot.width = width;
        shot.height = height;
        shot.camera = scene.camera;
        shot.camera->pitch = pitch;
        EXPECT_GT(meanLevel(draw(scene, shot)), 0.7 * meanLevel(drawWithoutEffect(scene, shot)))
            << width << "x" << height << " at " << pitch << " degrees";
    }
}

TEST_F(Everywhere, ACellWithoutFogReflectsAsOneWithDistantFog) {
    Scene scene = loadScene("contrast");
    const Image distant = draw(scene);
    scene.environment.fogNear = 0;
    scene.environment.fogFar = std::numeric_limits<float>::max();
    EXPECT_LT(meanDifference(draw(scene), distant), 0.1);
}

TEST(Pack, GlslangAcceptsEveryVariant) {
    const std::filesystem::path scratch = MIRRORWIND_BIN_DIR "/../tests/pack/glsl";
    std::filesystem::remove_all(scratch);
    std::filesystem::create_directories(scratch);
    for (const auto& file : std::filesystem::directory_iterator(packDirectory / "shaders"))
        for (int bits = 0; bits < 32; ++bits) {
            const auto has = [bits](int bit) { return ((bits >> bit) & 1) != 0; };
            omwfx::Source source = omwfx::readSource(file.path());
            if (has(4))
                source.text = omwfx::rewriteForMaterials(omwfx::rewriteForPackedNormals(source.text));
            const omwfx::Variant variant{.uniformBlock = has(0),
                                         .reverseZ = has(1),
                                         .normals = has(2),
                                         .liveSettings = has(3),
                                         .radialFog = has(1),
                                         .exponentialFog = has(2)};
            for (const omwfx::PassGlsl& pass : omwfx::generateGlsl(omwfx::parse(source), variant)) {
                const std::string stem = file.path().stem().string() + "-" + pass.name + "-" + std::to_string(bits);
                std::ofstream(scratch / (stem + ".vert")) << pass.vertex.text;
                std::ofstream(scratch / (stem + ".frag")) << pass.fragment.text;
            }
        }
    const std::string command = "cd '" + scratch.string() + "' && '" GLSLANG_VALIDATOR "' *.vert *.frag > log.txt";
    EXPECT_EQ(std::system(command.c_str()), 0) << "see " << scratch / "log.txt";
}

} // namespace
} // namespace harness
