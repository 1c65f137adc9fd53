#include "harness/workers/workers.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <optional>
#include <set>

namespace harness {
namespace {

std::map<std::size_t, JobResult> run(std::size_t jobs, const WorkerLimits& limits,
                                     const std::function<Message(std::size_t)>& work) {
    std::map<std::size_t, JobResult> results;
    runInWorkers(jobs, limits, work,
                 [&](JobResult result) { EXPECT_TRUE(results.emplace(result.job, result).second); });
    EXPECT_EQ(results.size(), jobs);
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a process was left behind";
    return results;
}

TEST(Workers, MessagesOfAnySizeArriveWhole) {
    const auto messageOf = [](std::size_t job) {
        return Message{"", std::string(job * 400000, static_cast<char>(job)), "end"};
    };
    for (const auto& [job, result] : run(7, {3}, messageOf))
        EXPECT_TRUE(result.message == messageOf(job)) << job;
}

TEST(Workers, AProcessKeepsItsStateAndTheCallerNoneOfIt) {
    int count = 0;
    EXPECT_EQ(run(3, {1}, [&](std::size_t) { return Message{std::to_string(++count)}; })[2].message, Message{"3"});
    EXPECT_EQ(count, 0);
}

TEST(Workers, EachStartsOnARunOfItsOwn) {
    std::optional<std::size_t> first;
    std::set<std::string> starts;
    for (const auto& [job, result] : run(40, {2}, [&](std::size_t index) {
             first = first.value_or(index);
             return Message{std::to_string(*first)};
         }))
        starts.insert(result.message.front());
    EXPECT_THAT(starts, testing::ElementsAre("0", "20"));
}

TEST(Workers, AJobThatCrashesOrHangsFailsAlone) {
    auto results = run(6, {1, 1.0}, [](std::size_t job) {
        if (job == 0)
            std::raise(SIGKILL);
        if (job == 2)
            pause();
        if (job == 4)
            _exit(3);
        return Message{"done"};
    });
    EXPECT_EQ(results[0].death, "crashed: Killed");
    EXPECT_THAT(results[2].death, testing::StartsWith("hung"));
    EXPECT_EQ(results[4].death, "crashed: exit status 3");
    for (const std::size_t job : {1, 3, 5})
        EXPECT_EQ(results[job].message, Message{"done"});
}

} // namespace
} // namespace harness
