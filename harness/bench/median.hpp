#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace harness {

/// NaN if there are none.
inline double median(std::vector<double> values) {
    if (values.empty())
        return NAN;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace harness
