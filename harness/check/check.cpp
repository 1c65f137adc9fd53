#include "harness/check/check.hpp"

#include "harness/chain/program_cache.hpp"
#include "harness/check/players.hpp"
#include "harness/gl/context.hpp"
#include "harness/workers/workers.hpp"

#include <algorithm>

namespace harness {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> findTechniques(const std::vector<fs::path>& inputs) {
    std::vector<fs::path> files;
    for (const fs::path& input : inputs) {
        const std::vector found = fs::is_directory(input) ? omwfx::techniqueFilesUnder(input) : std::vector{input};
        if (found.empty())
            throw std::runtime_error("there is no .omwfx file under " + input.string());
        files.insert(files.end(), found.begin(), found.end());
    }
    std::set<fs::path> seen;
    std::erase_if(files,
                  [&](const fs::path& file) { return !seen.insert(fs::absolute(file).lexically_normal()).second; });
    return files;
}

/// The directory that holds the file's shaders folder or, if it is in none, the file.
fs::path ownDataDirectory(const fs::path& file) {
    const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
    return fs::proximate(omwfx::isShadersFolder(folder) ? folder.parent_path() : folder);
}

/// The first part says what follows: the five parts of each diagnostic, or why the worker could not work.
Message encode(const JobFindings& found) {
    Message message{found.failed ? "failed" : "ran"};
    for (const auto& [file, line, column, text, excerpt] : found.diagnostics)
        message.insert(message.end(), {file, std::to_string(line), std::to_string(column), text, excerpt});
    return message;
}

JobFindings decode(const Message& message) {
    if (message.front() == "threw")
        throw std::runtime_error(message.back());
    JobFindings found{message.front() == "failed"};
    for (auto part = message.begin() + 1; part != message.end(); part += 5)
        found.diagnostics.push_back({part[0], std::stoi(part[1]), std::stoi(part[2]), part[3], part[4]});
    return found;
}

} // namespace

void check(const CheckOptions& options, const ReportFile& report) {
    using enum omwfx::Engine;
    const std::vector<omwfx::Variant> variants =
        everyVariant(options.engine ? std::vector{*options.engine} : std::vector{V051, V052, V050, V049});

    const std::vector<fs::path> files = findTechniques(options.inputs);
    std::vector<FileCheck> checks;
    std::vector<std::size_t> jobsLeft;
    std::vector<std::pair<std::size_t, std::size_t>> jobs; // A file, and a job of its own.
    for (const fs::path& file : files) {
        const omwfx::Source source = omwfx::readSource(file);
        std::vector<fs::path> directories = options.dataDirectories;
        directories.push_back(ownDataDirectory(file));
        jobsLeft.push_back(checks.emplace_back(source, omwfx::DataDirectories(directories), variants).jobCount());
        for (std::size_t job = 0; job < jobsLeft.back(); ++job)
            jobs.emplace_back(checks.size() - 1, job);
    }

    std::size_t reported = 0;
    const auto reportFinished = [&] {
        for (; reported < files.size() && jobsLeft[reported] == 0; ++reported) {
            std::vector<CheckFinding> findings = checks[reported].findings();
            for (CheckFinding& finding : findings)
                finding.isError = finding.isError || options.strict;
            report(files[reported], findings);
        }
    };
    std::optional<GlContext> context; // Each worker makes its own.
    ProgramCache programs;
    const auto work = [&](std::size_t index) -> Message {
        try {
            if (!context)
                context.emplace();
            return encode(checks[jobs[index].first].run(jobs[index].second, programs));
        } catch (const std::exception& error) {
            return {"threw", error.what()};
        }
    };
    runInWorkers(jobs.size(), {.seconds = options.timeout}, work, [&](const JobResult& result) {
        const auto [file, job] = jobs[result.job];
        if (result.death.empty())
            checks[file].record(job, decode(result.message));
        else
            checks[file].recordDeath(job, result.death);
        --jobsLeft[file];
        reportFinished();
    });
    reportFinished();
}

} // namespace harness
