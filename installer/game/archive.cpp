#include "installer/game/archive.hpp"

#include "installer/system/files.hpp"
#include "omwfx/text.hpp"

#include <utility>

namespace installer {
namespace {

constexpr std::string_view extension = ".omwfx";

/// Only one in a Morrowind archive, which is not compressed, has an offset and a size.
struct ArchivedFile {
    std::string path;
    std::uintmax_t offset = 0;
    std::uintmax_t size = 0;
};

/// The little-endian 32-bit number with the given index. Throws beyond the end.
std::uintmax_t word(std::string_view bytes, std::size_t index) {
    std::uintmax_t value = 0;
    for (std::size_t byte = 4; byte-- > 0;)
        value = value << 8 | static_cast<unsigned char>(bytes.at(index * 4 + byte));
    return value;
}

/// The header is 0x100, the directory's size and the number of files. The directory has a size and an offset for each
/// file, then an offset for each name, then the names. After it come 8 bytes of hash for each file, then the data.
std::vector<ArchivedFile> morrowindFiles(const Path& archive, std::string_view header) {
    const std::uintmax_t count = word(header, 2);
    const std::string directory = readPart(archive, 12, word(header, 1));
    const std::string_view names = std::string_view(directory).substr(12 * count);
    const std::uintmax_t dataStart = 12 + directory.size() + 8 * count;
    std::vector<ArchivedFile> files;
    files.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view path = names.substr(word(directory, 2 * count + index));
        files.push_back({std::string(path.substr(0, path.find('\0'))), dataStart + word(directory, 2 * index + 1),
                         word(directory, 2 * index)});
    }
    return files;
}

/// Takes `size` bytes from the front of `rest`. Throws beyond the end.
std::string_view take(std::string_view& rest, std::size_t size) {
    const std::string_view taken = rest.substr(0, size);
    rest = rest.substr(size);
    return taken;
}

/// The archives of Oblivion to Skyrim have a record for each folder, then each folder's name and its files' records,
/// then the files' names.
std::vector<ArchivedFile> oblivionFiles(const Path& archive, std::string_view header) {
    constexpr std::uintmax_t hasFolderAndFileNames = 3;
    constexpr std::uintmax_t specialEdition = 0x69;
    if ((word(header, 3) & hasFolderAndFileNames) != hasFolderAndFileNames)
        return {};
    const std::size_t recordSize = word(header, 1) == specialEdition ? 24 : 16;
    const std::string directory =
        readPart(archive, word(header, 2),
                 (recordSize + 1) * word(header, 4) + 16 * word(header, 5) + word(header, 6) + word(header, 7));
    std::string_view rest = directory;
    std::vector<ArchivedFile> files;
    for (std::string_view folders = take(rest, recordSize * word(header, 4)); !folders.empty();) {
        const std::uintmax_t count = word(take(folders, recordSize), 2);
        const std::string_view folder = take(rest, static_cast<unsigned char>(take(rest, 1)[0]));
        take(rest, 16 * count);
        files.insert(files.end(), count, {std::string(folder.substr(0, folder.find('\0'))) + '\\'});
    }
    for (ArchivedFile& file : files) {
        file.path += take(rest, rest.find('\0'));
        take(rest, 1);
    }
    return files;
}

/// Those of Fallout 4 end with the paths, each after its length.
std::vector<ArchivedFile> falloutFiles(const Path& archive, std::string_view header) {
    const std::uintmax_t start = word(header, 4) | word(header, 5) << 32;
    const std::string names = readPart(archive, start, std::filesystem::file_size(archive) - start);
    std::string_view rest = names;
    std::vector<ArchivedFile> files;
    while (files.size() < word(header, 3))
        files.push_back({std::string(take(rest, word(std::string(take(rest, 2)).append(2, '\0'), 0)))});
    return files;
}

std::vector<ArchivedFile> archivedFiles(const Path& archive) try {
    const std::string header = readPart(archive, 0, 36);
    if (word(header, 0) == 0x100)
        return morrowindFiles(archive, header);
    if (header.starts_with("BSA"))
        return oblivionFiles(archive, header);
    if (header.starts_with("BTDX"))
        return falloutFiles(archive, header);
    throw std::out_of_range("format");
} catch (const std::out_of_range&) {
    throw std::runtime_error(toText(archive) + " is damaged, or is not an archive");
}

} // namespace

bool isTechniqueName(std::string_view name) {
    return name.size() > extension.size() &&
           equalIgnoringCase(name.substr(name.size() - extension.size()), extension) &&
           name.find_first_of("/\\") == std::string_view::npos;
}

std::vector<TechniqueFile> archivedTechniques(const Path& archive) {
    constexpr std::string_view folder = "shaders";
    std::vector<TechniqueFile> techniques;
    for (const ArchivedFile& file : archivedFiles(archive)) {
        const std::string_view path = file.path;
        if (path.find_first_of("/\\") != folder.size() || !equalIgnoringCase(path.substr(0, folder.size()), folder) ||
            !isTechniqueName(path.substr(folder.size() + 1)))
            continue;
        if (file.offset == 0)
            throw std::runtime_error(toText(archive) + " holds techniques in a later game's archive format; unpack it");
        techniques.push_back({file.path.substr(folder.size() + 1), archive, file.offset, file.size});
    }
    return techniques;
}

Words archivedPaths(const Path& archive) {
    Words paths;
    for (ArchivedFile& file : archivedFiles(archive))
        paths.push_back(std::move(file.path));
    return paths;
}

std::string makeArchive(const std::vector<ArchiveEntry>& entries, const Words& contents) {
    std::string data;
    Words places;
    for (const std::string& bytes : contents) {
        places.push_back(littleEndian({bytes.size(), data.size()}));
        data += bytes;
    }
    std::size_t nameBytes = 0;
    for (const ArchiveEntry& entry : entries)
        nameBytes += entry.path.size() + 1;
    std::string archive = littleEndian({0x100, 12 * entries.size() + nameBytes, entries.size()});
    archive.reserve(archive.size() + 20 * entries.size() + nameBytes + data.size());
    for (const ArchiveEntry& entry : entries)
        archive += places.at(entry.contents);
    for (std::size_t offset = 0; const ArchiveEntry& entry : entries)
        archive += littleEndian({std::exchange(offset, offset + entry.path.size() + 1)});
    for (const ArchiveEntry& entry : entries)
        archive.append(entry.path).push_back('\0');
    archive.append(8 * entries.size(), '\0').append(data);
    return archive;
}

std::string littleEndian(std::initializer_list<std::uintmax_t> words) {
    std::string bytes;
    for (const std::uintmax_t value : words)
        for (int shift = 0; shift < 32; shift += 8)
            bytes.push_back(static_cast<char>(value >> shift));
    return bytes;
}

} // namespace installer
