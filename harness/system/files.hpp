#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace harness {

/// Throws std::runtime_error, naming the file, if it cannot be read or is larger than `limit` bytes.
std::string readFile(const std::filesystem::path& path, std::uintmax_t limit);

/// Makes the directories on the way, and leaves either the old contents or the new, whatever happens.
void writeFile(const std::filesystem::path& path, std::string_view contents);
void writeFile(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

} // namespace harness
