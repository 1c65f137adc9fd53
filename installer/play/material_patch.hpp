#pragma once

#include "installer/play/shader_sources.hpp"

namespace installer {

struct MaterialPatch {
    CoreShaders shaders; ///< All of them. Those of meshes and groundcover write their material into alpha.
    CoreShaders twins;   ///< New files that those link to, and that must be left as they are. See unmappedTwin.
};

/// Throws, with the reason, if the shaders are not of a kind that it knows.
MaterialPatch patchForMaterials(const CoreShaders& shaders);

} // namespace installer
