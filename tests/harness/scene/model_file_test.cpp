#include "tests/harness/scene/drawn.hpp"

#include <fmt/core.h>
#include <osgDB/WriteFile>

#include <filesystem>
#include <fstream>

namespace harness {
namespace {

class ModelFile : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directories(mDirectory); }
    void TearDown() override { std::filesystem::remove_all(mDirectory); }

    std::string write(const std::string& name, const std::string& text) {
        std::ofstream(mDirectory / name) << text;
        return (mDirectory / name).string();
    }

    static void expectRefusal(const std::string& name, const std::string& cause) {
        EXPECT_THAT([&] { loadScene(name); }, testing::ThrowsMessage<std::runtime_error>(
                                                  testing::AllOf(testing::HasSubstr(name), testing::HasSubstr(cause))));
    }

    const std::filesystem::path mDirectory = testing::TempDir() + "model file " + std::to_string(getpid());
};

// In an .obj file y is up. The engine draws this wall upright, 200 units along +y.
constexpr const char* wall = "v -90 -90 -200\nv 90 -90 -200\nv 90 90 -200\nv -90 90 -200\nf 1 2 3 4\n";

TEST_F(ModelFile, StandsAsInTheEngineAndGainsNormalsIfItHasNone) {
    Scene scene = loadScene(write("wall.obj", wall));
    EXPECT_LT(Drawn(scene).distance(), 7168) << "its own camera does not see it";
    scene.camera = {};
    const Drawn drawn(scene);
    EXPECT_NEAR(drawn.distance(), 200, 0.01);
    EXPECT_THAT(drawn.normal(), IsNear(Vec3(0, 0, 1), 1e-4));
    EXPECT_TRUE(drawn.environment.interior);
    EXPECT_FALSE(drawn.environment.waterHeight);
}

TEST_F(ModelFile, KeepsItsMaterialAndHidesItsBack) {
    write("wall.mtl", "newmtl green\nKa 0 1 0\nKd 0 1 0\n");
    Scene scene = loadScene(write("wall.obj", std::string("mtllib wall.mtl\nusemtl green\n") + wall));
    // It faces away from the sun, so it has only the ambient light.
    scene.camera = {};
    EXPECT_THAT(Drawn(scene).colour() * 255, IsNear(Vec3(0, 160, 0), 0.5));
    scene.camera = {{0, 400, 0}, 180, 0};
    EXPECT_EQ(Drawn(scene).depth(), 0);
}

TEST_F(ModelFile, AColladaFileHasItsTextureFromTheTopOfItsDataDirectory) {
    std::filesystem::create_directories(mDirectory / "Meshes/x");
    std::filesystem::create_directories(mDirectory / "Textures");
    std::filesystem::copy(MIRRORWIND_SOURCE_DIR "/tests/harness/scene/wall.dae", mDirectory / "Meshes/x");
    const osg::ref_ptr green = new osg::Image;
    green->allocateImage(1, 1, 1, GL_RGB, GL_UNSIGNED_BYTE);
    green->setColor({0, 1, 0, 1}, 0);
    ASSERT_TRUE(osgDB::writeImageFile(*green, mDirectory / "Textures/Wall.png"));
    // It faces away from the sun, so it has only the ambient light.
    EXPECT_THAT(Drawn(loadScene(mDirectory / "Meshes/x/wall.dae")).colour() * 255, IsNear(Vec3(0, 160, 0), 0.5));
}

TEST_F(ModelFile, ItsOwnCameraSeesItBeforeTheFogWhateverItsSize) {
    const Vec3 lit = Drawn(loadScene(write("wall.obj", wall))).colour();
    std::string file;
    for (const int half : {3000, 500000}) {
        file =
            write("wide.obj", fmt::format("v -{0} -{0} 0\nv {0} -{0} 0\nv {0} {0} 0\nv -{0} {0} 0\nf 1 2 3 4\n", half));
        EXPECT_THAT(Drawn(loadScene(file)).colour(), IsNear(lit, 0.004)) << half;
    }
    EXPECT_EQ(loadScene(file, {.hasOwnCamera = true}).environment.farPlane, 7168);
    EXPECT_EQ(loadScene(file, {.farPlane = 500}).environment.farPlane, 500);
}

TEST_F(ModelFile, ABadOneIsRefusedByNameAndCause) {
    expectRefusal("hal", "hall");
    expectRefusal(write("notes.xyzzy", "text"), "cannot read it as a model");
    expectRefusal(write("cut.osgt", "#Ascii"), "cannot read it as a model");
    expectRefusal(write("nothing.obj", ""), "it is empty");
    expectRefusal(write("points.obj", "v 0 0 0\np 1\n"), "no triangles");
}

} // namespace
} // namespace harness
