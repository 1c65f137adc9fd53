#pragma once

#include <functional>
#include <string>
#include <vector>

namespace harness {

using Message = std::vector<std::string>;

struct WorkerLimits {
    int processes = 0;    ///< 0 for one a core.
    double seconds = 120; ///< For one job.
};

struct JobResult {
    std::size_t job = 0;
    Message message;
    std::string death; ///< Why there is no message: the process crashed, or ran out of time. Empty otherwise.
    double seconds = 0;
};

/// Runs `work` for each job from 0 to `jobs` - 1 in forked processes, which keep their state from one job to the next,
/// and `done` in this one as each ends. A job that crashes or hangs costs only its process, which is replaced.
/// The caller must have no GL context and no other thread, for neither survives a fork.
void runInWorkers(std::size_t jobs, const WorkerLimits& limits, const std::function<Message(std::size_t)>& work,
                  const std::function<void(JobResult)>& done);

} // namespace harness
