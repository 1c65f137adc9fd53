#include "tests/installer/player.hpp"

#include "installer/setup/commands.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <fstream>

namespace installer {
namespace fs = std::filesystem;

void put(const Path& file, std::string_view contents) {
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
}

std::string get(const Path& file) {
    return readFile(file).value_or("(missing)");
}

Tree treeOf(const Path& top) {
    Tree tree;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(top))
        tree[entry.path().lexically_relative(top)] = entry.is_symlink()     ? "-> " + fs::read_symlink(entry).string()
                                                     : entry.is_directory() ? "(directory)"
                                                                            : get(entry);
    return tree;
}

Player::Player() {
    std::string pattern = fs::canonical(fs::temp_directory_path()) / "mirrorwind-test-XXXXXX";
    top = mkdtemp(pattern.data());
    home = top / "home";
    config = home / "Zoë's \"games\" & 100% $mods";
    resources = top / "engine/resources";
    openmwCfg = config / "openmw.cfg";
    settingsCfg = config / "settings.cfg";
    request = {config, resources};
    for (const auto& [name, value] : std::map<std::string, Path>{{"HOME", home},
                                                                 {"XDG_CONFIG_HOME", ""},
                                                                 {"XDG_DATA_HOME", ""},
                                                                 {"PATH", top / "usr/games:/usr/bin:/bin"}}) {
        mEnvironment[name] = environment(name);
        setenv(name.c_str(), value.c_str(), 1);
    }
    putResources(resources);
    put(top / "download/mirrorwind", "the tool");
    put(openmwCfg, "# Mine\ndata=Morrowind\ncontent=Morrowind.esm\n");
    put(settingsCfg, "[Video]\nvsync mode = 1\n");
}

Player::~Player() {
    for (const auto& [name, value] : mEnvironment)
        setenv(name.c_str(), value.c_str(), 1);
    std::error_code error;
    fs::remove_all(top, error);
}

void Player::putResources(const Path& directory, const std::string& version) {
    put(directory / "version", version + "\r\nabc\r\nabc\r\n");
    put(directory / "shaders/compatibility/objects.vert", "#version 120\nvoid main() {}\n");
    put(directory / "shaders/compatibility/objects.frag",
        std::string(writingShader) +
            "uniform sampler2D diffuseMap; uniform sampler2D specularMap; uniform sampler2D envMap;\n"
            "uniform sampler2D glossMap; uniform vec4 envMapColor; varying vec2 specularMapUV, glossMapUV;\n");
    put(directory / "vfs/shaders/debug.omwfx", readingTechnique);
    put(directory / "lua_libs/util.lua", "return 1");
}

void Player::install(bool dryRun) {
    installer::install(findGame(request), top / "download/mirrorwind", dryRun, {mOutput});
}

void Player::uninstall(bool dryRun) {
    installer::uninstall(findGame(request), dryRun, {mOutput});
}

bool Player::status() {
    return installer::status(findGame(request), {mOutput});
}

Words Player::play(const Words& command) {
    return start(command).command;
}

Launch Player::start(const Words& command) {
    return preparePlay({request.config, request.resources, command}, {mOutput});
}

std::string Player::said() {
    return std::exchange(mOutput, {}).str();
}

} // namespace installer
