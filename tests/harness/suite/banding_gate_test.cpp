#include "harness/compare/compare.hpp"
#include "harness/image/png.hpp"
#include "tests/harness/compare/pictures.hpp"
#include "tests/harness/suite/project.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

namespace fs = std::filesystem;

/// A copy of the shipped pack and suite, to plant faults in. A case that fails is enough to fail the suite, so each
/// test runs only those that should see its fault.
class Gate : public testing::Test, protected Project {
protected:
    void SetUp() override {
        for (const char* folder : {"postprocessing", "reference-images"})
            fs::copy(fs::path(MIRRORWIND_SOURCE_DIR) / folder, path() / folder, fs::copy_options::recursive);
    }

    /// Replaces what lies from `first` to just before the next `end`, or only `first` if `end` is empty.
    void edit(const std::string& file, const std::string& first, const std::string& replacement,
              const std::string& end = "") const {
        std::string text = read(file);
        const std::size_t start = text.find(first);
        ASSERT_NE(start, std::string::npos) << file << " no longer has: " << first;
        write(file, text.replace(start, text.find(end, start + first.size()) - start, replacement));
    }

    /// Ends the technique with one more pass, which has `uv`, `pixel` and the finished `colour`.
    void appendPass(const std::string& glsl) const {
        edit(reflections, "\ntechnique {",
             "\nfragment planted { void main() { vec2 pixel = omw.rcpResolution, uv = gl_FragCoord.xy * pixel;"
             "vec4 colour = omw_GetLastPass(uv);" +
                 glsl + "omw_FragColor = colour; } }\ntechnique {");
        std::string text = read(reflections);
        write(reflections, text.insert(text.find(';', text.rfind("passes =")), ", planted"));
    }

    /// The scene's encoder is at fault, and the techniques' decoders are not.
    [[nodiscard]] Ran testEncoder(const std::string& filter = "zebra-sphere") const {
        return run("test --codec " + codec + " --filter " + filter);
    }

    const std::string codec = "postprocessing/src/normal_codec.glsl";
    const std::string reflections = "postprocessing/shaders/mirrorwind.omwfx";
    const std::string zebra = "postprocessing/shaders/mirrorwind_zebra.omwfx";
    const std::string bestCode = "vec2 code = best.xy + MIRRORWIND_OCT_STEPS;";
};

TEST_F(Gate, EightBitNormalsFailAsBandingAndUpdateRefusesThem) {
    const auto before = references();
    EXPECT_THAT(run("test --normals rgb8 --filter 'zebra*'"), exits(1, "FAIL +zebra-sphere +banding.*\n0 passed"));
    EXPECT_THAT(run("update --normals rgb8 --filter zebra-sphere --filter sphere"),
                exits(1, "REFUSED zebra-sphere +banding"));
    EXPECT_EQ(references(), before);
}

TEST_F(Gate, TheStillLifeBandsWithUnrestoredEightBitNormals) {
    edit(reflections, "return MIRRORWIND_PACKED == 0 &&", "return false &&");
    EXPECT_THAT(run("test --filter still-life"), exits(0));
    EXPECT_THAT(run("test --normals rgb8 --filter still-life"), exits(1, "FAIL +still-life +banding"));
}

TEST_F(Gate, AReferenceThatBandsDoesNotMakeBandingRight) {
    ASSERT_THAT(run("render --scene sphere --data postprocessing --chain mirrorwind_zebra --frames 1 --normals rgb8 "
                    "--out reference-images/zebra-sphere.png"),
                exits(0));
    EXPECT_THAT(run("test --normals rgb8 --filter zebra-sphere"),
                exits(1, "banding: score [0-9.]+ against float normals"));
}

TEST_F(Gate, TheScoreFallsSteadilyFrom8To12BitsAnAxis) {
    const std::string whole = read(codec);
    double before = 4;
    for (int bits = 8; bits <= 12; ++bits) {
        write(codec, whole);
        if (bits < 12)
            edit(codec, bestCode,
                 fmt::format("vec2 code = clamp(floor(oct * 2047.0 / {0}.0 + 0.5) * {0}.0, -2047.0, 2047.0) + 2047.0;",
                             1 << (12 - bits)));
        const Ran ran = testEncoder();
        const double score = std::stod(ran.output.substr(ran.output.find(" against float normals") - 4));
        RecordProperty(std::to_string(bits) + "-bits", std::to_string(score));
        EXPECT_LT(score, before - 0.05) << bits << " bits";
        EXPECT_THAT(ran, bits < 12 ? exits(1, "banding") : exits(0));
        before = score;
    }
}

TEST_F(Gate, FailsLowNibblesDropped) {
    edit(codec, "lower.x * 16.0 + lower.y", "0.0");
    EXPECT_THAT(testEncoder(), exits(1, "zebra-sphere +banding"));
}

TEST_F(Gate, FailsNibblesSwapped) {
    edit(codec, "lower.x * 16.0 + lower.y", "lower.y * 16.0 + lower.x");
    EXPECT_THAT(testEncoder(), exits(1, "zebra-sphere +banding"));
}

TEST_F(Gate, FailsTruncationForRounding) {
    edit(codec, bestCode, "vec2 code = low + MIRRORWIND_OCT_STEPS;");
    EXPECT_THAT(testEncoder(), exits(1, "zebra-sphere +(banding|changed)"));
}

TEST_F(Gate, FailsAWrongFold) {
    edit(codec, "abs(front.yx)", "abs(front.xy)");
    EXPECT_THAT(testEncoder("'zebra*'"), exits(1, "zebra-[a-z]+ +(banding|changed)"));
}

TEST_F(Gate, FailsReadsBetweenTexelCentres) {
    edit(zebra, "gl_FragCoord.xy * omw.rcpResolution", "(gl_FragCoord.xy + 0.25) * omw.rcpResolution");
    edit(reflections, "TEXEL(omw_SamplerNormals,",
         "omw_Texture2D(omw_SamplerNormals, (centre + 0.25) / omw.resolution)", ".rgb");
    EXPECT_THAT(run("test --filter zebra-sphere"), exits(1, "zebra-sphere +(banding|changed)"));
    EXPECT_THAT(run("test --filter mirror-sphere"), exits(1, "mirror-sphere +(banding|changed)"));
}

// The clamped normals also send some rays straight back to the eye. An unbounded march hangs on those under Mesa 25.
TEST_F(Gate, FailsAnEightBitIntermediateTarget) {
    std::string text = read(reflections);
    const std::size_t format = text.find("internal_format", text.find("render_target MirrorwindSurface"));
    write(reflections, text.replace(format, text.find(';', format) - format, "internal_format = rgba"));
    EXPECT_THAT(run("test --filter mirror-sphere"), exits(1, "mirror-sphere +(banding|changed)"));
}

TEST_F(Gate, FailsAPosterisedSky) {
    appendPass("if (omw_GetDepth(uv) == 1.0) colour = floor(colour * 255.0 / 4.0 + 0.5) * 4.0 / 255.0;");
    EXPECT_THAT(run("test --filter lake"), exits(1, "lake +banding"));
}

TEST_F(Gate, FailsAReflectionMovedByTwoPixels) {
    appendPass("vec2 from = uv + vec2(2.0, 0.0) * pixel; colour = omw_GetLastShader(uv) + omw_GetLastPass(from) - "
               "omw_GetLastShader(from);");
    EXPECT_THAT(run("test --filter hall"), exits(1, "hall +changed"));
}

TEST_F(Gate, FailsTheEffectTurnedOff) {
    appendPass("colour = omw_GetLastShader(uv);");
    EXPECT_THAT(run("test --filter hall"), exits(1, "hall +changed"));
}

TEST_F(Gate, PassesAPlantedPassThatChangesNothing) {
    appendPass("");
    EXPECT_THAT(run("test --filter hall"), exits(0));
}

TEST_F(Gate, PassesEveryReferenceWithNoiseOfOneLevel) {
    int references = 0;
    for (const auto& entry : fs::directory_iterator(path() / "reference-images"))
        if (entry.path().extension() == ".png") {
            const Image reference = readPng(entry);
            EXPECT_TRUE(compare(reference, withNoise(reference)).passes()) << entry.path();
            ++references;
        }
    EXPECT_GT(references, 30);
}

TEST_F(Gate, PassesOnSoftpipe) {
    // It is some thirty times slower than llvmpipe.
    EXPECT_THAT(shell("GALLIUM_DRIVER=softpipe harness test --filter zebra-sphere --filter mirror-sphere-stock "
                      "--filter contrast"),
                exits(0, "3 passed.* on softpipe"));
}

} // namespace
} // namespace harness
