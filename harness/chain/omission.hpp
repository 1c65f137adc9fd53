#pragma once

#include <string>

namespace harness {

/// Something that a chain names and its picture lacks. The engine carries on without it.
struct Omission {
    enum class Kind { Technique, Texture };

    Kind kind = Kind::Technique;
    std::string technique;
    std::string warning; ///< The place and the cause, as it stands among the chain's warnings.
};

} // namespace harness
