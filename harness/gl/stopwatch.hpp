#pragma once

#include "harness/gl/name.hpp"

#include <functional>
#include <vector>

namespace harness {

/// Times stretches of drawing on the current context.
class Stopwatch {
public:
    struct Lap {
        double milliseconds = 0;
        double cpuMilliseconds = 0; ///< Of all the process's threads: on a software driver, the steadier figure.
    };

    /// With `queries`, the driver's timer queries give the time, and nothing waits between stretches: a GPU draws a
    /// pass in less time than a wait takes. Otherwise the clock runs from an idle driver to an idle driver.
    explicit Stopwatch(bool queries) : mUsesQueries(queries) {}

    void time(const std::function<void()>& draw);
    /// One for each stretch. Waits until all are drawn.
    [[nodiscard]] std::vector<Lap> laps() const;

private:
    bool mUsesQueries;
    std::vector<Lap> mLaps;
    std::vector<GlName<glDeleteQueries>> mQueries;
};

} // namespace harness
