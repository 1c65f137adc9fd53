#include "harness/gl/stopwatch.hpp"

#include <chrono>
#include <ctime>

namespace harness {

void Stopwatch::time(const std::function<void()>& draw) {
    if (mUsesQueries)
        glBeginQuery(GL_TIME_ELAPSED, mQueries.emplace_back(glGenQueries));
    else
        glFinish();
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpuStart = std::clock();
    draw();
    if (mUsesQueries)
        glEndQuery(GL_TIME_ELAPSED);
    else
        glFinish();
    mLaps.push_back({std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count(),
                     1000.0 * static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC});
}

std::vector<Stopwatch::Lap> Stopwatch::laps() const {
    std::vector<Lap> laps = mLaps;
    for (std::size_t lap = 0; lap < mQueries.size(); ++lap) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(mQueries[lap], GL_QUERY_RESULT, &nanoseconds);
        laps[lap].milliseconds = static_cast<double>(nanoseconds) / 1e6;
    }
    return laps;
}

} // namespace harness
