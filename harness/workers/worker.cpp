#include "harness/workers/worker.hpp"

#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

namespace harness {
namespace {

/// Calls send or recv until all has passed. False if the other end has gone.
template <typename Transfer, typename Byte>
bool transferAll(Transfer transfer, int socket, Byte* bytes, std::size_t size) {
    while (size > 0) {
        const ssize_t count = transfer(socket, bytes, size, MSG_NOSIGNAL);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return false;
        bytes += count;
        size -= count;
    }
    return true;
}

bool sendNumber(int socket, std::size_t number) {
    return transferAll(send, socket, reinterpret_cast<const char*>(&number), sizeof number);
}

bool receiveNumber(int socket, std::size_t& number) {
    return transferAll(recv, socket, reinterpret_cast<char*>(&number), sizeof number);
}

/// An exception must not unwind into the frames that the parent owns, so it ends the process instead.
[[noreturn]] void serve(int socket, const std::function<Message(std::size_t)>& work) noexcept {
    for (std::size_t job = 0; receiveNumber(socket, job);) {
        const Message message = work(job);
        sendNumber(socket, message.size());
        for (const std::string& part : message)
            if (sendNumber(socket, part.size()))
                transferAll(send, socket, part.data(), part.size());
    }
    _exit(0);
}

} // namespace

Worker::Worker(const std::function<Message(std::size_t)>& work) {
    int ends[2] = {};
    std::fflush(nullptr);
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 || (mProcess = fork()) < 0)
        throw std::system_error(errno, std::generic_category(), "cannot start a worker process");
    if (mProcess == 0) {
        // A shader that never ends must not outlive a command that was killed.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        close(ends[0]);
        serve(ends[1], work);
    }
    close(ends[1]);
    mSocket = ends[0];
}

Worker::~Worker() {
    if (mProcess != 0)
        stop();
    close(mSocket);
}

void Worker::start(std::size_t job) const {
    sendNumber(mSocket, job);
}

std::optional<Message> Worker::receive() const {
    std::size_t count = 0;
    if (!receiveNumber(mSocket, count))
        return {};
    Message message(count);
    for (std::string& part : message) {
        if (!receiveNumber(mSocket, count))
            return {};
        part.resize(count);
        if (!transferAll(recv, mSocket, part.data(), count))
            return {};
    }
    return message;
}

std::string Worker::stop() {
    int status = 0;
    kill(mProcess, SIGKILL);
    waitpid(std::exchange(mProcess, 0), &status, 0);
    return WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : fmt::format("exit status {}", WEXITSTATUS(status));
}

} // namespace harness
