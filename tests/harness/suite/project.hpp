#pragma once

#include "harness/system/files.hpp"
#include "tests/omwfx/scratch.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <map>

namespace harness {

struct Ran {
    int status = 0;
    std::string output; ///< Both streams.
};

inline void PrintTo(const Ran& ran, std::ostream* stream) {
    *stream << "exit status " << ran.status << ", after:\n" << ran.output;
}

inline auto exits(int status, const std::string& pattern = ".*") {
    return testing::FieldsAre(status, testing::ContainsRegex(pattern));
}

/// An author's directory, and the real program run in it.
class Project : public omwfx::Scratch {
public:
    /// In the command, `harness` is the program.
    Ran shell(const std::string& command) const {
        const std::string line = "harness() { '" MIRRORWIND_BIN_DIR "/omwfx-harness' \"$@\"; }; cd '" +
                                 path().string() + "' && { " + command + "\n} >.output 2>&1";
        const int status = std::system(line.c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".output")};
    }

    Ran run(const std::string& arguments) const { return shell("harness " + arguments); }
    [[nodiscard]] std::string read(const std::filesystem::path& name) const {
        return readFile(path() / name, 1U << 28U);
    }

    /// One pass, in which `colour` starts as the scene's and is what is written.
    void technique(const std::string& name, const std::string& glsl, const std::string& keys = "") const {
        write("shaders/" + name + ".omwfx",
              "fragment main {\n    omw_In vec2 omw_TexCoord;\n    void main() {\n"
              "        vec4 colour = omw_GetLastShader(omw_TexCoord);\n        " +
                  glsl + "\n        omw_FragColor = colour;\n    }\n}\ntechnique {\n    passes = main;\n" + keys +
                  "\n}\n");
    }

    /// A small case for each technique, under its name.
    void suite(std::initializer_list<std::string> techniques, const std::string& more = "") const {
        std::string text = "data = ['..']\nscene = 'contrast'\nsize = '64x48'\nframes = 1\n";
        for (const std::string& name : techniques)
            text.append("[[case]]\nname = '").append(name).append("'\nchain = '").append(name).append("'\n");
        write("reference-images/suite.toml", text + more);
    }

    /// Each file's time of writing, and its contents.
    [[nodiscard]] auto references() const {
        std::map<std::string, std::pair<std::int64_t, std::string>> files;
        for (const auto& entry : std::filesystem::directory_iterator(path() / "reference-images"))
            files[entry.path().filename()] = {entry.last_write_time().time_since_epoch().count(), read(entry)};
        return files;
    }
};

} // namespace harness
