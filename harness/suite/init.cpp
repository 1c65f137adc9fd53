#include "harness/suite/init.hpp"

#include "embedded/starter.hpp"
#include "harness/image/files.hpp"
#include "harness/suite/starter_cases.hpp"
#include "harness/suite/starter_workflow.hpp"
#include "harness/suite/suite.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>

namespace harness {

namespace fs = std::filesystem;

int initSuite(const fs::path& pack, const HarnessSource& source, const WorkerLimits& limits) {
    if (!fs::is_directory(pack))
        throw std::runtime_error(pack.string() + ": is not a directory");
    if (fs::exists(defaultSuiteFile)) {
        if (!writeWorkflow(pack, defaultSuiteFile, source))
            throw std::runtime_error(defaultSuiteFile.string() +
                                     ": is there already; add cases to it, or delete it to start again");
        fmt::print("Kept {}, which was there.\n", defaultSuiteFile.string());
        return 0;
    }
    const StarterCases cases = findStarterCases(pack, defaultSuiteFile.parent_path(), limits);
    if (cases.count == 0) {
        fmt::print("No technique runs without a fault, so nothing was written. 'omwfx-harness check' says more.\n");
        return 1;
    }
    writeFile(defaultSuiteFile, std::string(embedded::starter::text("starter/suite.toml")) + cases.toml);
    fmt::print("\nWrote {}, with {}.\n", defaultSuiteFile.string(), omwfx::counted(cases.count, "case"));
    writeWorkflow(pack, defaultSuiteFile, source);
    fmt::print("\nNext:\n"
               "  omwfx-harness update                      draws the references; look at them, and commit them\n"
               "  omwfx-harness test --report build/report  compares with them\n");
    return 0;
}

} // namespace harness
