#include "harness/render/render.hpp"

#include <gtest/gtest.h>

namespace harness {
namespace {

TEST(Renderer, MaterialsPassThroughATechniqueThatOverwritesAlphaOnlyWhenAskedFor) {
    Renderer renderer;
    for (const NormalFormat normals : {NormalFormat::Oct24, NormalFormat::Rgb8, NormalFormat::Rgb16f}) {
        for (const bool materials : {true, false}) {
            const Shot shot{.scene = "still_life",
                            .width = 96,
                            .height = 54,
                            .normals = normals,
                            .frames = 1,
                            .chain = {.dataDirectories = {MIRRORWIND_SOURCE_DIR "/tests/harness/render"},
                                      .techniques = {"wipe", "show_material"},
                                      .materials = materials}};
            const Image picture = renderer.render(shot).picture;
            EXPECT_EQ(picture.rgb[0], materials ? 2 : 0);
            EXPECT_EQ(picture.rgb[1], materials ? 255 : 0);
        }
    }
}

} // namespace
} // namespace harness
