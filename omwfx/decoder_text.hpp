#pragma once

#include <set>
#include <string>
#include <string_view>

// The GLSL that rewriting adds to a technique. `hidden` has the names of its settings, samplers and render targets.
// Each function throws CannotRewrite if one of those hides a function that it cannot do without.
namespace omwfx {

using HiddenNames = std::set<std::string, std::less<>>;

/// packed_normals.glsl and the codec, on one line.
std::string decoderLine(const HiddenNames& hidden);

/// Whole lines that follow the decoder, and lead omw_GetNormals and omw_GetNormalsWorldSpace to it.
inline constexpr std::string_view redirectedGetters =
    "\n#define omw_GetNormals mirrorwindPlayGetNormals"
    "\n#define omw_GetNormalsWorldSpace mirrorwindPlayGetNormalsWorldSpace\n";

/// The same for the lookups that isRedirected names.
std::string redirectedLookups(const HiddenNames& hidden);
/// What each fragment block must then end with.
std::string biasedLookups();
bool isRedirected(std::string_view lookup);

} // namespace omwfx
