#include "omwfx/data_directories.hpp"
#include "omwfx/error.hpp"
#include "tests/omwfx/scratch.hpp"

#include <gtest/gtest.h>

namespace omwfx {
namespace {

TEST(DataDirectories, LaterOnesWinWhateverTheCaseAndTheSlashes) {
    const Scratch root;
    const auto low = root.write("low/textures/a.png", "");
    const auto onlyLow = root.write("low/TEXTURES/b.png", "");
    const auto high = root.write("high/Textures/A.PNG", "");
    const DataDirectories data({root.path() / "low", root.path() / "high"});
    EXPECT_EQ(data.find("textures\\a.png"), high);
    EXPECT_EQ(data.find("/Textures//B.png"), onlyLow);
    EXPECT_EQ(data.find("textures"), std::nullopt);

    const DataDirectories repeated({root.path() / "high", root.path() / "low", root.path() / "high/"});
    EXPECT_EQ(repeated.find("textures/a.png"), low);
}

TEST(DataDirectories, NoNameLeadsOutOfThem) {
    const Scratch root;
    const auto secret = root.write("data-private/secret.png", "");
    const auto inside = root.write("data/textures/a.png", "");
    std::filesystem::create_symlink(secret, root.path() / "data/out.png");
    std::filesystem::create_symlink(inside, root.path() / "data/in.png");
    const DataDirectories data({root.path() / "data"});
    EXPECT_EQ(data.find("../data-private/secret.png"), std::nullopt);
    EXPECT_EQ(data.find(secret.string()), std::nullopt);
    EXPECT_FALSE(data.holds(*data.find("out.png")));
    EXPECT_TRUE(data.holds(*data.find("in.png")));
}

TEST(DataDirectories, ASearchFollowsLinksToFoldersAndFindsEachTechniqueOnce) {
    const Scratch root;
    const std::filesystem::path pack = root.path() / "pack";
    root.write("outside/a.omwfx", "");
    root.write("pack/effects/b.omwfx", "");
    root.write("unrelated.omwfx", "");
    std::filesystem::create_directory(pack / "extra");
    for (const auto& [link, target] : {std::pair{"shaders", "../outside"},
                                       {"extra/shaders", "../effects"},
                                       {"extra/loop", "."},
                                       {"up", ".."},
                                       {"broken", "absent"}})
        std::filesystem::create_symlink(target, pack / link);
    EXPECT_EQ(techniqueFilesUnder(pack), (std::vector{pack / "extra/shaders/b.omwfx", pack / "shaders/a.omwfx"}));
}

TEST(DataDirectories, TechniquesLieDirectlyInShaders) {
    const Scratch root;
    const auto bloom = root.write("Shaders/Bloom.OMWFX", "");
    root.write("Shaders/old/fog.omwfx", "");
    const DataDirectories data({root.path()});
    EXPECT_EQ(data.technique("BLOOM"), bloom);
    EXPECT_THROW(std::ignore = data.technique("old/fog"), TechniqueError);
    EXPECT_THROW(DataDirectories({root.path() / "absent"}), std::runtime_error);
}

} // namespace
} // namespace omwfx
