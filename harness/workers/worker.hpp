#pragma once

#include "harness/workers/workers.hpp"

#include <sys/types.h>

#include <optional>

namespace harness {

/// One forked process that answers job numbers with messages, until this is destroyed.
class Worker {
public:
    explicit Worker(const std::function<Message(std::size_t)>& work);
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Readable when the answer is there, or the process has died.
    [[nodiscard]] int socket() const { return mSocket; }
    void start(std::size_t job) const;
    /// Nothing if the process has died.
    [[nodiscard]] std::optional<Message> receive() const;
    /// Ends the process, if it has not ended by itself, and says how it ended.
    std::string stop();

private:
    pid_t mProcess = 0;
    int mSocket = -1;
};

} // namespace harness
