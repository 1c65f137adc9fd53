#pragma once

#include "omwfx/error.hpp"

#include <string>
#include <string_view>

namespace omwfx {

/// A technique reads normals in a way for which no rewriting is sure to keep its picture.
class CannotRewrite : public TechniqueError {
public:
    using TechniqueError::TechniqueError;
};

/// The text of a technique that draws, from 12:12 normals, the picture that `source` draws from plain ones.
///
/// A technique with the line `#define MIRRORWIND_PACKED 0` decodes for itself, and only that 0 becomes 1. One that
/// reads no normals, or that is already rewritten, is returned as it is. Every line keeps its number, unless
/// only the preprocessor can find the reads. Throws CannotRewrite, with the reason.
std::string rewriteForPackedNormals(std::string_view source);

} // namespace omwfx
