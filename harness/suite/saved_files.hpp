#pragma once

#include "harness/render/shot.hpp"

#include <span>

namespace harness {

using Stamps = std::map<std::filesystem::path, std::filesystem::file_time_type>;

/// When each file that the shot may read was last written, but for `outputs`.
Stamps stampInputs(const Shot& shot, std::span<const std::filesystem::path> outputs);

/// Polls, because change notices do not cross from Windows or macOS into WSL or a container.
void waitForChange(const Shot& shot, std::span<const std::filesystem::path> outputs, const Stamps& seen);

} // namespace harness
