#pragma once

#include <string>
#include <string_view>

namespace omwfx {

/// The text of a technique that draws, from 12:12 normals, the picture that `source` draws from plain ones.
///
/// A technique with the line `#define MIRRORWIND_PACKED 0` decodes for itself, and only that 0 becomes 1. One that
/// reads no normals, or that is already rewritten, is returned as it is. Every line keeps its number.
std::string rewriteForPackedNormals(std::string_view source);

} // namespace omwfx
