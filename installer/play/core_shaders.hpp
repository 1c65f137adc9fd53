#pragma once

#include "installer/play/shader_sources.hpp"

namespace installer {

/// The same shaders, writing 12:12 normals. Throws, with the reason, unless it is sure that it has reached every
/// place that writes a normal.
CoreShaders patchCoreShaders(const CoreShaders& shaders);

} // namespace installer
