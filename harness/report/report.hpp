#pragma once

#include "harness/suite/advice.hpp"
#include "harness/suite/spool.hpp"

#include <chrono>

namespace harness {

/// Gathers outcomes, and writes index.html, one page that needs no other file, and junit.xml.
class Report {
public:
    /// Throws at once if the directory cannot be written, and removes an earlier run's report from it.
    Report(std::filesystem::path directory, Invocation run);

    /// `index` is the case's place in the run. Failures come first, and otherwise cases keep that order.
    void add(std::size_t index, const Case& subject, Outcome outcome);
    /// Returns the page's path.
    [[nodiscard]] std::filesystem::path write() const;

private:
    struct Row {
        std::string name;
        Outcome outcome; ///< Without its pictures.
        Advice advice;
        Spool::Ticket article;
    };

    std::filesystem::path mDirectory;
    Invocation mRun;
    Spool mSpool;
    std::map<std::size_t, Row> mRows;
    std::chrono::steady_clock::time_point mStart = std::chrono::steady_clock::now();
};

} // namespace harness
