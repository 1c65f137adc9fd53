#include "harness/workers/workers.hpp"

#include "harness/workers/worker.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>

#include <algorithm>
#include <chrono>
#include <memory>

namespace harness {
namespace {

using Clock = std::chrono::steady_clock;

/// Each holds a driver of about 200 MB, so further cores go to its threads.
constexpr int mostProcesses = 16;
constexpr int pollMilliseconds = 100;

struct Slot {
    std::unique_ptr<Worker> worker;
    std::optional<std::size_t> job;
    Clock::time_point started;
    std::size_t next = 0; ///< The jobs that wait for this slot are those from `next` to before `end`.
    std::size_t end = 0;

    [[nodiscard]] std::size_t waiting() const { return end - next; }
};

/// Neighbouring jobs tend to need the same shaders and scene, so a slot keeps to one run of them. At the end of its
/// run, it takes the second half of the longest that is left.
void refill(Slot& slot, std::vector<Slot>& slots) {
    if (slot.waiting() > 0)
        return;
    Slot& busiest = *std::ranges::max_element(slots, {}, &Slot::waiting);
    slot.end = busiest.end;
    slot.next = busiest.end = busiest.next + busiest.waiting() / 2;
}

int usableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/// Each job makes its render targets anew. Reused memory spares the kernel from mapping and zeroing them again.
void keepFreedMemory() {
#ifdef M_MMAP_THRESHOLD
    constexpr int mebibyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * mebibyte);
    mallopt(M_TRIM_THRESHOLD, 256 * mebibyte);
#endif
}

/// The result, if the slot's job has ended or has run out of time.
std::optional<JobResult> collect(Slot& slot, std::size_t job, bool readable, double limit) {
    JobResult result{job, {}, {}, std::chrono::duration<double>(Clock::now() - slot.started).count()};
    if (!readable && result.seconds < limit)
        return {};
    if (!readable)
        result.death = fmt::format("hung: no answer after {} seconds; --timeout allows more", limit);
    else if (std::optional<Message> message = slot.worker->receive())
        result.message = std::move(*message);
    else
        result.death = fmt::format("crashed: {}", slot.worker->stop());
    if (!result.death.empty())
        slot.worker.reset();
    slot.job.reset();
    return result;
}

} // namespace

void runInWorkers(std::size_t jobs, const WorkerLimits& limits, const std::function<Message(std::size_t)>& work,
                  const std::function<void(JobResult)>& done) {
    const int cores = usableCores();
    std::vector<Slot> slots(
        std::min<std::size_t>(jobs, limits.processes > 0 ? limits.processes : std::min(cores, mostProcesses)));
    const auto workOnShare = [&](std::size_t job) {
        // Left alone, every process's llvmpipe would start a thread a core. With 0 it draws on the calling thread.
        const std::size_t threads = cores / slots.size();
        setenv("LP_NUM_THREADS", std::to_string(threads > 1 ? threads : 0).c_str(), 0);
        // CI starts with no shader cache, and llvmpipe's optimiser takes longer than it saves on a few small frames.
        setenv("GALLIVM_PERF", "nopt", 0);
        keepFreedMemory();
        return work(job);
    };

    if (jobs > 0)
        slots.front().end = jobs;
    for (std::size_t finished = 0; finished < jobs;) {
        std::vector<pollfd> sockets;
        for (Slot& slot : slots) {
            if (!slot.job)
                refill(slot, slots);
            if (!slot.job && slot.waiting() > 0) {
                if (!slot.worker)
                    slot.worker = std::make_unique<Worker>(workOnShare);
                slot.worker->start(slot.next);
                slot.job = slot.next++;
                slot.started = Clock::now();
            }
            sockets.push_back({slot.job ? slot.worker->socket() : -1, POLLIN, 0});
        }
        poll(sockets.data(), sockets.size(), pollMilliseconds);
        for (std::size_t index = 0; index < slots.size(); ++index) {
            const std::optional<std::size_t> job = slots[index].job;
            if (auto result =
                    job ? collect(slots[index], *job, sockets[index].revents != 0, limits.seconds) : std::nullopt) {
                ++finished;
                done(std::move(*result));
            }
        }
    }
}

} // namespace harness
