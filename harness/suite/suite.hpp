#pragma once

#include "harness/compare/strictness.hpp"
#include "harness/render/shot.hpp"

namespace harness {

struct Case {
    std::string name;
    std::string place; ///< The suite file and the line.
    Shot shot;
    std::filesystem::path reference;
    bool borrowsReference = false;    ///< The reference is another case's.
    bool banding = false;             ///< Also measured against the same frame with float normals.
    std::vector<std::string> maySkip; ///< Techniques of its chain that the engine need not run.
    Strictness strictness;
    bool perDriver = false; ///< In place of `reference`, a folder of its name holds one for each driver.
};

struct Suite {
    std::filesystem::path file;
    std::vector<Case> cases;
    Shot defaults; ///< What the keys above the first case say.
};

inline const std::filesystem::path defaultSuiteFile = "reference-images/suite.toml";

/// Takes the file, or the directory with suite.toml. Throws std::runtime_error, with the file, the line and the cause.
Suite loadSuite(const std::filesystem::path& path);

/// The cases that match any of the globs, or all if there are none. `shard` is "I/N", from 1, or empty for the whole.
/// Throws std::runtime_error if a glob matches nothing.
std::vector<Case> selectCases(const Suite& suite, const std::vector<std::string>& globs, std::string_view shard = {});

/// The PNGs beside the suite file that no case uses.
std::vector<std::filesystem::path> findOrphans(const Suite& suite);

/// A case's name is its reference's too, so it must be a file's name on every system.
bool isValidInName(char character);

} // namespace harness
