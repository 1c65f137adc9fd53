#pragma once

#include "omwfx/data_directories.hpp"
#include "omwfx/technique.hpp"
#include "omwfx/variant.hpp"

#include <memory>
#include <set>
#include <span>

namespace harness {

class ProgramCache;

struct CheckFinding {
    omwfx::Diagnostic diagnostic;
    bool isError = false; ///< It stops the technique on the commonest machine.
    std::string players;  ///< Whom it hits. Empty for a mistake that the engine lets pass for everyone.
};

/// What one job found. With `failed`, the technique does not run.
struct JobFindings {
    bool failed = false;
    std::vector<omwfx::Diagnostic> diagnostics;
};

/// The checking of one file, split into jobs that can run in any process and in any order.
class FileCheck {
public:
    /// Parses the file for each engine among `variants`, which must outlive this.
    FileCheck(const omwfx::Source& source, omwfx::DataDirectories data, std::span<const omwfx::Variant> variants);

    [[nodiscard]] std::size_t jobCount() const { return mJobs.size(); }
    /// Needs the GL context of `programs` to be current.
    [[nodiscard]] JobFindings run(std::size_t job, ProgramCache& programs) const;
    void record(std::size_t job, const JobFindings& found);
    /// For a job that crashed its process or never ended.
    void recordDeath(std::size_t job, std::string_view cause);

    /// In the order of the file's lines.
    [[nodiscard]] std::vector<CheckFinding> findings() const;

private:
    /// One pass to compile, or with no pass, the textures and texts to look for.
    struct Job {
        const omwfx::Pass* pass = nullptr;
        std::set<std::size_t> variants; ///< It is run as the first of these, and stands for them all.
        bool seeksUnsetReads = false;
    };
    struct Entry {
        omwfx::Diagnostic diagnostic;
        bool failed = false;
        bool byLeader = false;
        std::set<std::size_t> variants;
    };

    void parse(const omwfx::Source& source);
    void planJobs();
    [[nodiscard]] JobFindings inspect(omwfx::Engine engine) const;
    void add(const JobFindings& found, const std::set<std::size_t>& variants, bool byLeader = false);

    omwfx::DataDirectories mData;
    std::span<const omwfx::Variant> mVariants;
    std::unique_ptr<omwfx::Technique> mTechnique; ///< As the first variant's engine reads it. Null if it does not.
    std::set<std::size_t> mParsed;                ///< The variants whose engine accepts the file.
    const omwfx::Pass* mLeader = nullptr;         ///< As Reach has it.
    std::vector<Job> mJobs;
    std::vector<Entry> mEntries;
};

} // namespace harness
