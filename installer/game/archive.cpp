#include "installer/game/archive.hpp"

#include "installer/system/files.hpp"
#include "omwfx/text.hpp"

namespace installer {
namespace {

constexpr std::string_view extension = ".omwfx";

/// The little-endian 32-bit number with the given index. Throws beyond the end.
std::uintmax_t word(std::string_view bytes, std::size_t index) {
    std::uintmax_t value = 0;
    for (std::size_t byte = 4; byte-- > 0;)
        value = value << 8 | static_cast<unsigned char>(bytes.at(index * 4 + byte));
    return value;
}

/// The header is 0x100, the directory's size and the number of files. The directory has a size and an offset for each
/// file, then an offset for each name, then the names. After it come 8 bytes of hash for each file, then the data.
std::vector<TechniqueFile> morrowindTechniques(const Path& archive, std::string_view header) {
    const std::uintmax_t count = word(header, 2);
    const std::string directory = readPart(archive, 12, word(header, 1));
    const std::string_view names = std::string_view(directory).substr(12 * count);
    const std::uintmax_t dataStart = 12 + directory.size() + 8 * count;
    std::vector<TechniqueFile> techniques;
    for (std::size_t index = 0; index < count; ++index) {
        std::string_view path = names.substr(word(directory, 2 * count + index));
        path = path.substr(0, path.find('\0'));
        const std::string_view name = path.substr(std::min<std::size_t>(8, path.size()));
        if (isTechniqueName(name) && contains("/\\", path.substr(7, 1)) &&
            equalIgnoringCase(path.substr(0, 7), "shaders"))
            techniques.push_back(
                {std::string(name), archive, dataStart + word(directory, 2 * index + 1), word(directory, 2 * index)});
    }
    return techniques;
}

/// The part with the file names, in the compressed archives of Oblivion to Skyrim (BSA) and of Fallout 4 (BA2).
std::string laterGameNames(const Path& archive, std::string_view header) {
    if (header.starts_with("BSA"))
        return readPart(archive, word(header, 2),
                        25 * word(header, 4) + 16 * word(header, 5) + word(header, 6) + word(header, 7));
    const std::uintmax_t start = word(header, 4) | word(header, 5) << 32;
    return readPart(archive, start, std::filesystem::file_size(archive) - start);
}

} // namespace

bool isTechniqueName(std::string_view name) {
    return name.size() > extension.size() &&
           equalIgnoringCase(name.substr(name.size() - extension.size()), extension) &&
           name.find_first_of("/\\") == std::string_view::npos;
}

std::vector<TechniqueFile> archivedTechniques(const Path& archive) {
    try {
        const std::string header = readPart(archive, 0, 36);
        if (word(header, 0) == 0x100)
            return morrowindTechniques(archive, header);
        if (!header.starts_with("BSA") && !header.starts_with("BTDX"))
            throw std::out_of_range("format");
        if (contains(omwfx::lowerCase(laterGameNames(archive, header)), extension))
            throw std::runtime_error(toText(archive) + " holds techniques in a later game's archive format; unpack it");
        return {};
    } catch (const std::out_of_range&) {
        throw std::runtime_error(toText(archive) + " is damaged, or is not an archive");
    }
}

} // namespace installer
