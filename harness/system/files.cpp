#include "harness/system/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <fstream>

namespace harness {

namespace fs = std::filesystem;

std::string readFile(const fs::path& path, std::uintmax_t limit) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        throw std::system_error(error, path.string() + ": cannot be read");
    if (size > limit)
        throw std::runtime_error(fmt::format("{}: is larger than the limit of {} MiB", path.string(), limit >> 20U));
    std::string contents(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(contents.data(), static_cast<std::streamsize>(size)))
        throw std::system_error(errno, std::generic_category(), path.string() + ": cannot be read");
    return contents;
}

void writeFile(const fs::path& path, std::string_view contents) {
    writeFile(path, [&](std::ostream& file) { file << contents; });
}

void writeFile(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    std::error_code error;
    // Renaming over a link, a pipe or a device would replace it. Links are followed, and the others written in place.
    const bool inPlace = fs::is_other(path, error);
    const fs::path target = inPlace ? path : fs::weakly_canonical(fs::absolute(path), error);
    const fs::path draft = inPlace ? path : target.parent_path() / fmt::format(".omwfx-harness-{}.tmp", getpid());
    if (!error && !inPlace)
        fs::create_directories(target.parent_path(), error);
    if (!error) {
        std::ofstream file(draft, std::ios::binary);
        write(file);
        file.close();
        if (!file)
            error.assign(errno, std::generic_category());
        else if (!inPlace)
            fs::rename(draft, target, error);
    }
    if (!error)
        return;
    std::error_code ignored;
    if (!inPlace)
        fs::remove(draft, ignored);
    throw std::system_error(error, path.string() + ": cannot be written");
}

} // namespace harness
