#include "harness/coverage/untested.hpp"

#include "omwfx/data_directories.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>

#include <set>

namespace harness {

void nameUntestedTechniques(const Suite& suite) {
    std::set<std::filesystem::path> directories;
    for (const Case& each : suite.cases)
        directories.insert(each.shot.chain.dataDirectories.begin(), each.shot.chain.dataDirectories.end());
    std::map<std::string, std::string> untested;
    for (const std::filesystem::path& file :
         omwfx::DataDirectories({directories.begin(), directories.end()}).list("shaders"))
        if (const std::string name = file.stem().string();
            omwfx::equalIgnoringCase(file.extension().string(), ".omwfx") && !name.starts_with('.'))
            untested.emplace(omwfx::lowerCase(name), name);
    for (const Case& each : suite.cases)
        for (const std::string& name : each.shot.chain.techniques)
            untested.erase(omwfx::lowerCase(name));
    std::string names;
    for (const auto& [key, name] : untested)
        names += (names.empty() ? "" : ", ") + name;
    if (!names.empty())
        fmt::print("No case runs {}. 'omwfx-harness init DIR' looks for cases to add.\n", names);
}

} // namespace harness
