#pragma once

#include <stdexcept>

namespace omwfx {

/// A technique is at fault: it is missing, or does not parse, compile or link. Commands exit with 1 for this, and
/// with 2 for any other exception.
class TechniqueError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace omwfx
