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

// With their relief painted on, as the game's own textures have it.
Shared grit();
/// They run along u.
Shared boards();
Shared flagstones();
Shared brocade();

// With normal maps.
Shared plaster();
Shared masonry();
Shared cobbles();
Shared planks();
Shared waves();

// With alpha.
Shared lattice();
Shared puff();
Shared blades(); ///< Of grass, rooted at v = 0.
Shared frond();  ///< Of a fern, rooted at v = 0.
Shared leaves(); ///< A rosette.

} // namespace patterns
} // namespace harness
