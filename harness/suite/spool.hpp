#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace harness {

/// Keeps texts in a nameless temporary file, so that memory does not grow with the number of cases.
class Spool {
public:
    struct Ticket {
        long offset = 0;
        std::size_t size = 0;
    };

    Spool();

    Ticket put(std::string_view text);
    /// Forked processes may call this at the same time.
    [[nodiscard]] std::string get(const Ticket& ticket) const;

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> mFile;
    long mEnd = 0;
};

} // namespace harness
