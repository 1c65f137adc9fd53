#include "harness/suite/init.hpp"

#include "embedded/starter.hpp"
#include "harness/image/files.hpp"
#include "harness/suite/starter_cases.hpp"
#include "harness/suite/toml_file.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

namespace fs = std::filesystem;

const fs::path workflowFile = ".github/workflows/shaders.yml";

void writeWorkflow(const HarnessSource& source) {
    if (fs::exists(workflowFile)) {
        fmt::print("Kept {}, which was there.\n", workflowFile.string());
        return;
    }
    writeFile(workflowFile, fmt::format(fmt::runtime(embedded::starter::text("starter/workflow.yml")),
                                        fmt::arg("repository", inQuotes(source.repository)),
                                        fmt::arg("revision", inQuotes(source.revision))));
    fmt::print("Wrote {}, which builds the harness from '{}'.\n", workflowFile.string(), source.repository);
    if (!source.repository.starts_with("https://"))
        fmt::print(
            "GitHub cannot fetch that: set HARNESS_REPOSITORY there to an https address of Mirrorwind's sources.\n");
}

} // namespace

int initSuite(const fs::path& pack, const HarnessSource& source, const WorkerLimits& limits) {
    if (fs::exists(defaultSuiteFile))
        throw std::runtime_error(defaultSuiteFile.string() +
                                 ": is there already; add cases to it, or delete it to start again");
    const StarterCases cases = findStarterCases(pack, defaultSuiteFile.parent_path(), limits);
    if (cases.count == 0) {
        fmt::print("No technique runs, so nothing was written. 'omwfx-harness check' says more.\n");
        return 1;
    }
    writeFile(defaultSuiteFile, std::string(embedded::starter::text("starter/suite.toml")) + cases.toml);
    fmt::print("\nWrote {}, with {}.\n", defaultSuiteFile.string(), omwfx::counted(cases.count, "case"));
    writeWorkflow(source);
    fmt::print("\nNext:\n"
               "  omwfx-harness update                      draws the references; look at them, and commit them\n"
               "  omwfx-harness test --report build/report  compares with them\n");
    return 0;
}

} // namespace harness
