#pragma once

#include "installer/play/play.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace installer {

using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::ThrowsMessage;

/// Every file's contents and every directory, by its path from the top. A link is its target.
using Tree = std::map<std::string, std::string>;

inline constexpr std::string_view writingShader =
    "#version 120\nvoid main()\n{\n    gl_FragData[1].xyz = vec3(1.0);\n}\n";
inline constexpr std::string_view readingTechnique =
    "fragment main {\n    void main() { omw_FragColor.rgb = omw_GetNormals(vec2(0.5)); }\n}\n"
    "technique { passes = main; pass_normals = true; }\n";

/// What `install` adds to the end of a settings.cfg for materials.
inline const std::string markerSettings =
    "[Shaders]\n# Mirrorwind needs this for materials. Uninstalling it undoes the change.\n"
    "auto use object specular maps = true\nspecular map pattern = _mirrorwind\n";

void put(const Path& file, std::string_view contents);
std::string get(const Path& file);
Tree treeOf(const Path& top);

/// A player's machine: a home of its own, a configuration and the resources of an engine.
class Player : public testing::Test {
protected:
    Player();
    ~Player() override;

    static void putResources(const Path& directory, const std::string& version = "0.51.0");
    void install(bool dryRun = false);
    void uninstall(bool dryRun = false);
    bool status();
    Words play(const Words& command = {"game"});
    /// The game runs for as long as the result lives.
    Launch start(const Words& command = {"game"});
    /// What was said since the last call.
    std::string said();

    [[nodiscard]] Path overlay() const { return config / "mirrorwind-files/play/overlay"; }
    [[nodiscard]] Path pack() const { return config / "mirrorwind-files/data"; }

    Path top;
    Path home;
    Path config;
    Path resources;
    Path openmwCfg;
    Path settingsCfg;
    Request request;

private:
    std::map<std::string, std::string> mEnvironment;
    std::ostringstream mOutput;
};

} // namespace installer
