#pragma once

#include "harness/compare/strictness.hpp"
#include "harness/image/image.hpp"

#include <optional>
#include <string>

namespace harness {

enum class Finding { Identical, Alike, Banding, Changed, OtherSize };

/// One measure of a difference. A picture fails when any is over its limit. docs/banding.md defines them.
struct Figure {
    std::string name;
    std::string unit;
    std::string meaning; ///< A sentence for someone who has not read the manual.
    double value = 0;
    double limit = 0;
    bool atLeast = false; ///< Counting stopped here.

    [[nodiscard]] bool fails() const { return value > limit; }
    /// To two decimals at most, and rounded up past a limit that it is over.
    [[nodiscard]] std::string shown() const;
    [[nodiscard]] std::string shownLimit() const;
};

struct Comparison {
    Finding finding = Finding::Identical;
    std::string summary; ///< One line: what differs, by how much, and where.
    double score = 0;    ///< The banding score, in levels.
    std::vector<Figure> figures;
    std::optional<Area> area; ///< The place that the summary names.

    [[nodiscard]] bool passes() const { return finding == Finding::Identical || finding == Finding::Alike; }
};

/// Passes what differs between drivers, which is noise and lone pixels, and fails what has structure. The order
/// matters: noise gained is harmless, but dither lost is banding.
Comparison compare(const Image& reference, const Image& actual, const Limits& limits = {});

/// Measures a frame against the same frame drawn with float normals, from which even 12:12 differs a little. Finds
/// Banding if it differs by more than that, or by much more than a `reference` of the same size does; otherwise Alike.
Comparison compareWithExact(const Image& exact, const Image& actual, const Image* reference = nullptr);

} // namespace harness
