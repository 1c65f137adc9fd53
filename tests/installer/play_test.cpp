#include "installer/game/archive.hpp"
#include "tests/installer/player.hpp"

namespace installer {
namespace {

/// A Morrowind archive of one texture and one other file.
std::string archiveOf(const std::string& name, const std::string& contents) {
    const std::string names = std::string("a.dds") + '\0' + name + '\0';
    return littleEndian({0x100, 24 + names.size(), 2, 3, 0, contents.size(), 3, 0, 6}) + names + std::string(16, '#') +
           "DDS" + contents;
}

std::string readerMarked(const std::string& mark) {
    return std::string(readingTechnique) + "uniform_float " + mark + " { }\n";
}

} // namespace

using Play = Player;

TEST_F(Play, AppendsThePrivateFilesAndChangesNoOthers) {
    const Tree engine = treeOf(resources);
    const std::string options = get(openmwCfg);
    const Path copy = config / "mirrorwind-files/play/resources";
    EXPECT_THAT(play({"game", "a b"}), ElementsAre("game", "a b", "--resources", copy, "--data-local", overlay()));
    EXPECT_THAT(get(copy / "shaders/compatibility/objects.frag"), HasSubstr("mirrorwindEncodeNormal"));
    EXPECT_EQ(get(copy / "lua_libs/util.lua"), "return 1");
    EXPECT_THAT(get(overlay() / "shaders/mirrorwind.omwfx"), HasSubstr("#define MIRRORWIND_PACKED 1"));
    EXPECT_THAT(get(overlay() / "l10n/Mirrorwind/en.yaml"), HasSubstr("Stripes"));
    EXPECT_EQ(treeOf(resources), engine);
    EXPECT_EQ(get(openmwCfg), options);
    EXPECT_THAT(said(), IsEmpty());
}

TEST_F(Play, RewritesTheCopyOfEachReaderThatTheEngineWouldLoad) {
    put(openmwCfg, "fallback-archive=One.BSA\nfallback-archive=two.bsa\ndata=A\ndata=\"B && C\"\ndata=A\ndata=Gone\n"
                   "data-local=Local\n");
    put(config / "A/one.bsa", archiveOf("shaders\\packed.omwfx", readerMarked("inOne")));
    put(config / "A/two.bsa", archiveOf("Shaders\\Packed.omwfx", readerMarked("inTwo")));
    put(config / "A/shaders/both.omwfx", readerMarked("inA"));
    put(config / "B & C/SHADERS/Both.OMWFX", readerMarked("inB"));
    put(config / "B & C/shaders/debug.omwfx", "technique { passes = readsNothing; }");
    put(config / "B & C/shaders/deeper/never.omwfx", readingTechnique);
    put(config / "Local/shaders/local.omwfx", readerMarked("inLocal"));
    put(config / "Given/shaders/local.omwfx", readerMarked("inGiven"));
    put(config / "Given/shaders/given.omwfx", readerMarked("inGiven"));
    const Words command = play({"game", "--data", config / "Gone", config / "Given"});

    EXPECT_THAT(Words(command.end() - 2, command.end()), ElementsAre("--data", config / "Local"));
    const auto rewritten = [](const std::string& name, const std::string& mark) {
        return testing::Pair(name, testing::AllOf(HasSubstr(mark), HasSubstr("mirrorwindPlayGetNormals")));
    };
    Tree shaders = treeOf(overlay() / "shaders");
    std::erase_if(shaders, [](const auto& file) { return file.first.starts_with("mirrorwind"); });
    EXPECT_THAT(shaders, ElementsAre(rewritten("Both.OMWFX", "inB"), rewritten("Packed.omwfx", "inTwo"),
                                     rewritten("given.omwfx", "inGiven"), rewritten("local.omwfx", "inLocal")));
}

TEST_F(Play, TakesOverTheCommandsOwnResourcesAndLocalData) {
    putResources(top / "other", "0.49.0");
    put(top / "local/shaders/local.omwfx", readingTechnique);
    EXPECT_THAT(play({"wrapper", "--config", "its.conf", "openmw", "--resources=" + (top / "other").string(),
                      "--data-local", top / "local", "--skip-menu"}),
                ElementsAre("wrapper", "--config", "its.conf", "openmw", "--skip-menu", "--resources", testing::_,
                            "--data-local", overlay(), "--data", top / "local"));
    EXPECT_THAT(get(overlay() / "../resources/version"), HasSubstr("0.49.0"));
    EXPECT_THAT(get(overlay() / "shaders/local.omwfx"), HasSubstr("mirrorwindPlay"));
}

TEST_F(Play, FollowsEveryChangeOfItsSourcesAndOfItsOwnFiles) {
    const auto replaceInSecret = [](const Path& file, const std::string& contents) {
        const auto time = std::filesystem::last_write_time(file);
        put(file, contents);
        std::filesystem::last_write_time(file, time);
    };
    put(config / "Morrowind/shaders/edited.omwfx", readerMarked("one"));
    put(config / "Morrowind/shaders/removed.omwfx", readingTechnique);
    put(resources / "vfs/removed/file", "");
    play();
    replaceInSecret(config / "Morrowind/shaders/edited.omwfx", readerMarked("two"));
    replaceInSecret(resources / "shaders/compatibility/objects.frag",
                    std::string(writingShader).replace(writingShader.find("1.0"), 3, "0.5"));
    put(config / "Morrowind/shaders/added.omwfx", readingTechnique);
    std::filesystem::remove(config / "Morrowind/shaders/removed.omwfx");
    std::filesystem::remove_all(resources / "vfs/removed");
    put(overlay() / "../resources/lua_libs/util.lua", "damaged");
    for (const bool isUpdated : {false, true}) {
        if (isUpdated) {
            replaceInSecret(resources / "version", "0.51.1\r\nabc\r\nabc\r\n");
            replaceInSecret(resources / "lua_libs/util.lua", "return 2");
        }
        play();
        const Tree refreshed = treeOf(config);
        std::filesystem::remove_all(config / "mirrorwind-files");
        play();
        EXPECT_EQ(refreshed, treeOf(config));
    }
}

TEST_F(Play, SaysWhyAndStartsTheGameUnpatched) {
    const auto expectUnpatched = [&](const std::string& reason) {
        EXPECT_THAT(play({"game", "--data-local", "x"}), ElementsAre("game", "--data-local", "x"));
        EXPECT_THAT(said(), HasSubstr(reason));
    };
    play();
    for (const char* version : {"0.48.0", "0.5.1"}) {
        putResources(resources, version);
        expectUnpatched(version);
    }
    putResources(resources, "");
    expectUnpatched("does not say which version");
    putResources(resources);

    put(openmwCfg, "data=.\nfallback-archive=mod.bsa\n");
    const std::string whole = archiveOf("shaders\\a.omwfx", "");
    for (std::size_t size = 0; size < 42; ++size) {
        put(config / "mod.bsa", whole.substr(0, size));
        expectUnpatched("mod.bsa is damaged");
    }
    put(config / "mod.bsa", littleEndian({0x415342, 0x68, 36, 7, 1, 1, 8, 8, 0, 0, 0, 1, 0}) + "\x08shaders" +
                                std::string(17, '\0') + "a.omwfx" + '\0');
    expectUnpatched("unpack it");
    put(config / "mod.bsa", "BTDX" + littleEndian({1, 0, 1, 36, 0, 0, 0, 0}) + '\x0F' + '\0' + "shaders\\a.omwfx");
    expectUnpatched("unpack it");
    put(resources / "shaders/compatibility/water.frag", "void main() { gl_FragData[which] = vec4(0.0); }");
    expectUnpatched("water.frag");
}

TEST_F(Play, StatusNamesAnotherCopyThatHidesThePack) {
    install();
    put(home / ".local/share/openmw/data/shaders/Mirrorwind.omwfx", "");
    EXPECT_FALSE(status());
    EXPECT_THAT(said(), HasSubstr("loads another copy"));
}

TEST_F(Play, ATechniqueThatCannotBeRewrittenKeepsTheNormalsPlain) {
    install();
    const Path odd = config / "Morrowind/shaders/odd.omwfx";
    put(odd, "fragment a {\n#define PAIR omw_SamplerNormals, uv\ntextureOffset(PAIR, ivec2(1))\n}");
    EXPECT_THAT(play(), ElementsAre("game"));
    EXPECT_THAT(said(), HasSubstr(odd.string()));
    EXPECT_FALSE(status());
    EXPECT_THAT(said(), HasSubstr(odd.string()));
}

TEST_F(Play, ALineForTheEnginesOwnDataStillHidesNoMod) {
    put(resources / "vfs/textures/sky.dds", "the engine's");
    put(config / "A/Textures/Sky.dds", "in A");
    put(config / "B/textures/sky.dds", "in B");
    put(config / "B/textures/other.dds", "in B");
    put(config / "B/shaders/debug.omwfx", "reads nothing");
    put(openmwCfg, "data=A\ndata=B\ndata=" + (resources / "vfs").string() + "\n");
    const Words command = play();
    ASSERT_EQ(command.end()[-2], "--data");
    EXPECT_EQ(treeOf(command.back()), (Tree{{"shaders", "(directory)"},
                                            {"shaders/debug.omwfx", "reads nothing"},
                                            {"textures", "(directory)"},
                                            {"textures/sky.dds", "in B"}}));
}

} // namespace installer
