#pragma once

#include "harness/coverage/search.hpp"
#include "harness/suite/suite.hpp"

#include <span>

namespace harness {

/// The suite file that is there, or a new one, and the cases that `init` adds at its end.
class SuiteDraft {
public:
    /// Throws std::runtime_error if the file is there and is no suite.
    SuiteDraft(std::filesystem::path file, std::span<const std::filesystem::path> techniques);

    /// What the suite has for the technique already, and what a new case of it would inherit.
    [[nodiscard]] Assignment subjectFor(const std::filesystem::path& technique) const;
    /// A fault becomes a comment, unless the file has that comment already.
    void add(const Assignment& subject, const Findings& found);
    /// Does nothing if nothing was added.
    void save() const;

    [[nodiscard]] bool isNew() const { return mOld.empty(); }
    [[nodiscard]] std::size_t addedCases() const { return mAddedCases; }

private:
    [[nodiscard]] std::string dataLine(const std::filesystem::path& technique) const;
    [[nodiscard]] std::vector<std::string> linesFor(const Assignment& subject, const Situation& situation);

    std::filesystem::path mFile;
    std::string mOld;
    std::string mAdded;
    std::size_t mAddedCases = 0;
    Shot mDefaults;
    std::vector<Case> mCases;
    std::set<std::string> mNames; ///< In lower case.
};

} // namespace harness
