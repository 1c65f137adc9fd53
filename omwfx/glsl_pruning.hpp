#pragma once

#include <string>
#include <string_view>

namespace omwfx {

/// The functions, constants, uniforms and macros of `library` that `user`, which follows it, can come to name, and all
/// its other declarations. Both are GLSL that has not been preprocessed, and the result holds whichever way each #if
/// goes. Lines are not kept in place. Where the preprocessor could hide a name or a declaration's end, it is all of it.
std::string withoutUnused(std::string_view library, std::string_view user);

} // namespace omwfx
