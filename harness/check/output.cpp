#include "harness/check/output.hpp"

#include "omwfx/text.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace harness {
namespace {

std::string_view severity(const CheckFinding& finding) {
    return finding.isError ? "error" : "warning";
}

/// As GitHub's workflow commands escape them.
std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char character : text)
        result += special.find(character) == special.npos ? std::string(1, character)
                                                          : fmt::format("%{:02X}", static_cast<int>(character));
    return result;
}

} // namespace

std::string describe(const CheckFinding& finding) {
    const std::string text = omwfx::describe(finding.diagnostic, severity(finding));
    return finding.players.empty() ? text : fmt::format("{}\n      = hits {}", text, finding.players);
}

std::string githubAnnotation(const CheckFinding& finding, const std::filesystem::path& workspace) {
    const omwfx::Diagnostic& place = finding.diagnostic;
    const std::string message =
        finding.players.empty() ? place.message : fmt::format("{}\nThis hits {}.", place.message, finding.players);
    return fmt::format("::{} file={},line={},col={}::{}", severity(finding),
                       escaped(std::filesystem::proximate(place.file, workspace).string(), "%\r\n:,"), place.line,
                       place.column, escaped(message, "%\r\n"));
}

bool checkAndPrint(const CheckOptions& options, bool annotate) {
    const char* workspace = std::getenv("GITHUB_WORKSPACE");
    int techniques = 0;
    int errors = 0;
    int warnings = 0;
    check(options, [&](const std::filesystem::path&, const std::vector<CheckFinding>& findings) {
        ++techniques;
        for (const CheckFinding& finding : findings) {
            ++(finding.isError ? errors : warnings);
            if (annotate)
                fmt::print("{}\n", githubAnnotation(finding, workspace ? workspace : "."));
            fmt::print("{}\n\n", describe(finding));
        }
        std::fflush(stdout);
    });
    if (errors + warnings == 0)
        fmt::print("Checked {} in every variant: all good\n", omwfx::counted(techniques, "technique"));
    else
        fmt::print("Checked {} in every variant: {}, {}\n", omwfx::counted(techniques, "technique"),
                   omwfx::counted(errors, "error"), omwfx::counted(warnings, "warning"));
    return errors == 0;
}

} // namespace harness
