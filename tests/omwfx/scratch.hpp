#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace omwfx {

/// A temporary directory that goes away with this object.
class Scratch {
public:
    Scratch() {
        std::string name = std::filesystem::temp_directory_path() / "mirrorwind-XXXXXX";
        if (!mkdtemp(name.data()))
            throw std::runtime_error("cannot make " + name);
        mPath = name;
    }
    Scratch(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(mPath, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return mPath; }

    std::filesystem::path write(const std::filesystem::path& name, std::string_view contents) const {
        std::filesystem::create_directories((mPath / name).parent_path());
        std::ofstream(mPath / name, std::ios::binary) << contents;
        return mPath / name;
    }

private:
    std::filesystem::path mPath;
};

} // namespace omwfx
