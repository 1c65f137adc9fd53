#pragma once

#include <memory>

namespace harness {

struct Pattern;

/// Generated textures. The pale ones take their colour from the paint.
namespace patterns {

using Shared = std::shared_ptr<const Pattern>;

Shared plain();
Shared speckle();
Shared marbleTiles();
Shared chequer();
Shared stripes();
Shared rug();
Shared banner();
Shared stainedGlass();
Shared panes();
/// Bands of colour that change smoothly and quickly with height, so that a step in a reflection shows.
Shared aurora();

// With normal maps.
Shared plaster();
Shared masonry();
Shared cobbles();
Shared planks();
Shared waves();

// With alpha.
Shared lattice();
Shared puff();

} // namespace patterns
} // namespace harness
