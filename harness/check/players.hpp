#pragma once

#include "harness/check/reach.hpp"
#include "omwfx/variant.hpp"

#include <set>
#include <span>

namespace harness {

/// Every machine that a player may have, with one of these engines. The first is the commonest: the first engine,
/// with a uniform block, reverse Z, normals and constant settings.
std::vector<omwfx::Variant> everyVariant(std::span<const omwfx::Engine> engines);

/// For each variant, the index of the first that this pass cannot tell from it, because nothing that differs
/// between them reaches it. Only those need compiling.
std::vector<std::size_t> representatives(const omwfx::Technique& technique, const omwfx::Pass& pass, const Reach& reach,
                                         std::span<const omwfx::Variant> variants);

/// Those of `variants` whose indices are in `hit`, in words, such as "players with GLSL 120 (macOS)".
std::string describePlayers(std::span<const omwfx::Variant> variants, const std::set<std::size_t>& hit);

} // namespace harness
