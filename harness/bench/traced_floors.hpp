#pragma once

#include "harness/bench/truth.hpp"
#include "harness/image/image.hpp"

#include <span>

namespace harness {

/// What a floor reflects at each of several GGX roughnesses, ray traced on about 180 of the picture's rows.
class TracedFloors {
public:
    /// `scene` is the truth's frame without any technique. Throws std::runtime_error if it is too small.
    TracedFloors(const Truth& truth, const Image& scene, std::span<const float> roughnesses);

    /// Mean levels between a glossy view and each floor, over the pixels that all of them know.
    [[nodiscard]] std::vector<double> distancesTo(const Image& glossy) const;
    [[nodiscard]] Image picture(std::size_t floor) const;

private:
    using Colours = std::vector<std::optional<Vec3>>;

    int mStride; ///< Between the pixels that are traced.
    int mColumns;
    int mRows;
    std::vector<Colours> mFloors;
};

} // namespace harness
