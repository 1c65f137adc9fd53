#ifdef _WIN32
#include "installer/system/platform.hpp"
#include "installer/system/windows_api.hpp"

#include <io.h>

#include <system_error>

namespace installer {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle open(const Path& file, DWORD access, DWORD disposition) {
    HANDLE handle = CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, &CloseHandle};
}

/// Whether another handle of `file` forbids one that reads it and shares no more than `sharing`.
bool refusesSharing(const Path& file, DWORD sharing) {
    HANDLE probe = CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    if (probe == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(probe);
    return false;
}

} // namespace

void fail(const std::string& action) {
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), "cannot " + action);
}

std::wstring commandLine(const Words& words) {
    Words quotedWords;
    for (const std::string& word : words) {
        std::string quoted;
        std::size_t backslashes = 0;
        for (const char character : word) {
            quoted.append(character == '"' ? backslashes + 1 : 0, '\\') += character;
            backslashes = character == '\\' ? backslashes + 1 : 0;
        }
        // The marks after the quote need none for a program, but a batch file would obey them.
        const bool isPlain = !word.empty() && word.find_first_of(" \t\n\"&|<>^()") == std::string::npos;
        quotedWords.push_back(isPlain ? word : '"' + quoted + std::string(backslashes, '\\') + '"');
    }
    return toPath(join(quotedWords, " ")).native();
}

std::string environment(const std::string& name) {
    const wchar_t* value = _wgetenv(toPath(name).c_str());
    return value != nullptr ? toText(value) : "";
}

std::vector<DirectoryEntry> readDirectory(const Path& directory) {
    WIN32_FIND_DATAW found{};
    HANDLE handle = FindFirstFileExW((directory / "*").c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr,
                                     FIND_FIRST_EX_LARGE_FETCH);
    // The top of an empty drive has not even the entries for itself and its parent.
    if (handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND)
        return {};
    if (handle == INVALID_HANDLE_VALUE)
        fail("read " + toText(directory));
    const Handle search(handle, &FindClose);
    std::vector<DirectoryEntry> entries;
    do {
        if (std::string name = toText(found.cFileName); name != "." && name != "..")
            entries.push_back({std::move(name), (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0});
    } while (FindNextFileW(handle, &found));
    return entries;
}

void createFile(const Path& file, std::string_view contents, bool durable) {
    const Handle output = open(file, GENERIC_WRITE, CREATE_NEW);
    DWORD written = 0;
    if (!output || !WriteFile(output.get(), contents.data(), contents.size(), &written, nullptr) ||
        written != contents.size() || (durable && !FlushFileBuffers(output.get())))
        fail("write " + toText(file));
}

void copyAccess(const Path& /*model*/, const Path& /*file*/) {
    // Both inherit their directory's access list.
}

bool isLink(const Path& path) {
    // MinGW's standard library sees no links. OneDrive's files are reparse points too, but of another kind.
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(path.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(found.dwReserved0);
}

Path followLinks(const Path& file) {
    const Handle handle = open(file, 0, OPEN_EXISTING);
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(handle ? GetFinalPathNameByHandleW(handle.get(), name.data(), name.size(), 0) : 0);
    // The standard library does not know the long forms \\?\C:\ and \\?\UNC\server.
    if (name.starts_with(LR"(\\?\UNC\)"))
        return L'\\' + name.substr(7);
    return name.empty() ? file : Path(name.substr(4));
}

void removeFile(const Path& file) {
    if (DeleteFileW(file.c_str()) || GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND)
        return;
    // A program that is running cannot be deleted, but it can be moved to where Windows tidies up.
    if (file.extension() != ".exe" ||
        !MoveFileExW(file.c_str(), (std::filesystem::temp_directory_path() / "mirrorwind-removed.exe").c_str(),
                     MOVEFILE_REPLACE_EXISTING))
        fail("remove " + toText(file));
}

std::shared_ptr<void> lockDirectory(const Path& /*directory*/) {
    HANDLE mutex = CreateMutexW(nullptr, FALSE, L"Mirrorwind");
    WaitForSingleObject(mutex, INFINITE);
    return {mutex, [](HANDLE held) {
                ReleaseMutex(held);
                CloseHandle(held);
            }};
}

std::shared_ptr<void> holdFile(const Path& file) {
    Handle hold = open(file, GENERIC_READ, OPEN_EXISTING);
    if (!hold || !SetHandleInformation(hold.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT))
        fail("open " + toText(file));
    return hold;
}

bool isHeld(const Path& file) {
    return refusesSharing(file, 0);
}

bool isBeingWritten(const Path& file) {
    return refusesSharing(file, FILE_SHARE_READ | FILE_SHARE_DELETE);
}

int runCommand(const Words& command, const Path& directory) {
    STARTUPINFOW startup{sizeof(startup)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(nullptr, commandLine(command).data(), nullptr, nullptr, TRUE, 0, nullptr,
                        directory.empty() ? nullptr : directory.c_str(), &startup, &child))
        fail("start " + command.front());
    const Handle process(child.hProcess, &CloseHandle);
    CloseHandle(child.hThread);
    DWORD status = 0;
    WaitForSingleObject(process.get(), INFINITE);
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

bool prepareTerminal(std::FILE* stream) {
    const auto console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    // Without a buffer, the console would get the bytes of a letter one by one.
    std::setvbuf(stream, nullptr, _IOFBF, 4096);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleOutputCP(CP_UTF8) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool ownsWindow() {
    DWORD process = 0;
    return GetConsoleProcessList(&process, 1) == 1;
}

} // namespace installer
#endif
