#include "installer/setup/pack.hpp"

#include <embedded/pack.hpp>

namespace installer {

WantedFiles packFiles() {
    WantedFiles files;
    for (const auto& [path, contents] : embedded::pack::files)
        files["data/" + std::string(path)] = {.contents = std::string(contents), .keepsEdits = true};
    return files;
}

} // namespace installer
