#ifdef _WIN32
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"
#include "installer/system/windows_api.hpp"

#include <shlobj.h>
#include <wrl/client.h>

namespace installer {
namespace {

Path knownFolder(REFKNOWNFOLDERID id) {
    wchar_t* name = nullptr;
    const Path folder = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name)) ? name : L"";
    CoTaskMemFree(name);
    return folder;
}

/// OpenMW's installer keeps a key for each version, whose default value is the directory that the player chose.
void addRegistered(HKEY root, REGSAM view, std::vector<Path>& directories) {
    HKEY vendor = nullptr;
    if (RegOpenKeyExW(root, L"Software\\OpenMW.org", 0, KEY_READ | view, &vendor) != ERROR_SUCCESS)
        return;
    wchar_t version[MAX_PATH];
    for (DWORD index = 0; RegEnumKeyW(vendor, index, version, MAX_PATH) == ERROR_SUCCESS; ++index) {
        wchar_t directory[MAX_PATH];
        DWORD size = sizeof(directory);
        if (RegGetValueW(vendor, version, nullptr, RRF_RT_REG_SZ, nullptr, directory, &size) == ERROR_SUCCESS)
            directories.emplace_back(directory);
    }
    RegCloseKey(vendor);
}

void require(HRESULT result) {
    SetLastError(result);
    if (FAILED(result))
        fail("make a Start menu entry");
}

} // namespace

Path ownProgram() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), name.size()));
    return name;
}

Path userConfigDirectory() {
    return knownFolder(FOLDERID_Documents) / "My Games" / "OpenMW";
}

Path userDataDirectory() {
    return userConfigDirectory();
}

std::vector<Path> usualProgramDirectories() {
    std::vector<Path> directories;
    for (HKEY root : {HKEY_LOCAL_MACHINE, HKEY_CURRENT_USER})
        for (const REGSAM view : {KEY_WOW64_32KEY, KEY_WOW64_64KEY})
            addRegistered(root, view, directories);
    for (const Path& programs : {knownFolder(FOLDERID_ProgramFiles), knownFolder(FOLDERID_ProgramFilesX86)})
        for (const DirectoryEntry& entry : listDirectory(programs))
            if (entry.name.starts_with("OpenMW"))
                directories.push_back(programs / toPath(entry.name));
    // The newest version first.
    std::sort(directories.rbegin(), directories.rend());
    return directories;
}

Path shortcutPath(int number) {
    return knownFolder(FOLDERID_Programs) /
           ("OpenMW with Mirrorwind" + (number > 1 ? " " + std::to_string(number) : "") + ".lnk");
}

std::string shortcutContents(const Words& command, const Path& icon) {
    using Microsoft::WRL::ComPtr;
    CoInitialize(nullptr);
    ComPtr<IShellLinkW> link;
    require(CoCreateInstance(CLSID_ShellLink, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&link)));
    require(link->SetPath(toPath(command.front()).c_str()));
    require(link->SetArguments(commandLine({command.begin() + 1, command.end()}).c_str()));
    require(link->SetIconLocation(icon.c_str(), 0));
    require(link->SetShowCmd(SW_SHOWMINNOACTIVE));

    ComPtr<IPersistStream> persistent;
    ComPtr<IStream> stream;
    require(link.As(&persistent));
    require(CreateStreamOnHGlobal(nullptr, TRUE, &stream));
    require(persistent->Save(stream.Get(), TRUE));
    STATSTG status{};
    require(stream->Stat(&status, STATFLAG_NONAME));
    std::string contents(status.cbSize.QuadPart, '\0');
    require(stream->Seek({}, STREAM_SEEK_SET, nullptr));
    require(stream->Read(contents.data(), contents.size(), nullptr));
    return contents;
}

Words shortcutCommand(const std::string& contents) {
    using Microsoft::WRL::ComPtr;
    CoInitialize(nullptr);
    ComPtr<IShellLinkW> link;
    ComPtr<IPersistStream> persistent;
    ComPtr<IStream> stream;
    require(CoCreateInstance(CLSID_ShellLink, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&link)));
    require(link.As(&persistent));
    require(CreateStreamOnHGlobal(nullptr, TRUE, &stream));
    require(stream->Write(contents.data(), contents.size(), nullptr));
    require(stream->Seek({}, STREAM_SEEK_SET, nullptr));
    wchar_t program[MAX_PATH]{};
    if (FAILED(persistent->Load(stream.Get())) || link->GetPath(program, MAX_PATH, nullptr, SLGP_RAWPATH) != S_OK)
        return {};
    return {toText(program)};
}

} // namespace installer
#endif
