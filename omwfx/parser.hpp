#pragma once

#include "omwfx/technique.hpp"
#include "omwfx/variant.hpp"

namespace omwfx {

/// Accepts what that version of the engine accepts. Throws SourceError for the rest, and for what would crash it.
Technique parse(Source source, Engine engine = Engine::V051);

} // namespace omwfx
