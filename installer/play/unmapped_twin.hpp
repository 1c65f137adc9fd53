#pragma once

#include "installer/play/shader_sources.hpp"

namespace installer {

/// `root` and its includes as the engine would compile them for a mesh with no specular map, in a form that can be
/// linked beside `root`: its functions and initialised globals have the prefix mirrorwindUnmapped_.
///
/// A specular map changes how a mesh is lit, in ways that differ between shader packs. A marker must change nothing,
/// and only the running shader can tell it from a real map, so that shader needs both versions.
std::string unmappedTwin(const ShaderSource& root, ShaderSources& sources);

} // namespace installer
