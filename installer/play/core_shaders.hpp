#pragma once

#include <map>
#include <string>

namespace installer {

/// The text of the files in resources/shaders, by their paths from there.
using CoreShaders = std::map<std::string, std::string>;

/// The same shaders, writing 12:12 normals. Throws, with the reason, unless it is sure that it has reached every
/// place that writes a normal.
CoreShaders patchCoreShaders(const CoreShaders& shaders);

} // namespace installer
