#include "harness/suite/spool.hpp"

#include <unistd.h>

#include <system_error>

namespace harness {
namespace {

void require(bool succeeded) {
    if (!succeeded)
        throw std::system_error(errno, std::generic_category(), "cannot keep pictures in a temporary file");
}

} // namespace

Spool::Spool() : mFile(std::tmpfile(), std::fclose) {
    require(mFile != nullptr);
}

Spool::Ticket Spool::put(std::string_view text) {
    const Ticket ticket{mEnd, text.size()};
    require(std::fseek(mFile.get(), mEnd, SEEK_SET) == 0 &&
            std::fwrite(text.data(), 1, text.size(), mFile.get()) == text.size() && std::fflush(mFile.get()) == 0);
    mEnd += static_cast<long>(text.size());
    return ticket;
}

std::string Spool::get(const Ticket& ticket) const {
    std::string text(ticket.size, '\0');
    require(pread(fileno(mFile.get()), text.data(), text.size(), ticket.offset) == std::ssize(text));
    return text;
}

} // namespace harness
