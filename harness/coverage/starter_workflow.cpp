#include "harness/coverage/starter_workflow.hpp"

#include "embedded/starter.hpp"
#include "harness/suite/toml_file.hpp"
#include "harness/system/files.hpp"
#include "omwfx/data_directories.hpp"
#include "omwfx/limits.hpp"

#include <fmt/ranges.h>

#include <set>

namespace harness {
namespace {

namespace fs = std::filesystem;

/// GitHub reads workflows only there. Outside a repository, it is the working directory.
fs::path repositoryTop() {
    for (fs::path folder = fs::current_path(); folder.has_relative_path(); folder = folder.parent_path())
        if (fs::exists(folder / ".git"))
            return folder;
    return fs::current_path();
}

/// YAML reads TOML's strings alike. GitHub would then evaluate a "${{" in them, unless an expression spells it.
std::string workflowString(std::string text) {
    constexpr std::string_view opening = "${{";
    constexpr std::string_view spelt = "${{ '${{' }}";
    for (std::size_t at = 0; (at = text.find(opening, at)) != text.npos; at += spelt.size())
        text.replace(at, opening.size(), spelt);
    return inQuotes(text);
}

/// The whole pack, so that new folders are checked too, unless it has drafts that the engine never loads.
std::string foldersToCheck(const fs::path& pack, const fs::path& top) {
    std::set<std::string> folders;
    bool hasDrafts = false;
    for (const fs::path& file : omwfx::techniqueFilesUnder(pack))
        if (omwfx::isShadersFolder(file.parent_path()))
            folders.insert(file.parent_path().lexically_relative(top).string());
        else
            hasDrafts = true;
    return hasDrafts ? fmt::to_string(fmt::join(folders, "\n")) : pack.lexically_relative(top).string();
}

/// shaders.yml, or shaders-2.yml and so on past those that run the repository's other suites.
fs::path workflowFile(const fs::path& top, const std::string& suite) {
    for (int number = 1;; ++number) {
        fs::path file =
            top / ".github/workflows" / (number > 1 ? fmt::format("shaders-{}.yml", number) : "shaders.yml");
        const std::string text = fs::exists(file) ? readFile(file, omwfx::limits::textBytes) : "";
        if (text.find(" SUITE: ") == text.npos || text.find(" SUITE: " + suite) != text.npos)
            return file;
    }
}

} // namespace

void writeWorkflow(const fs::path& pack, const fs::path& suite, const HarnessSource& source) {
    const fs::path top = repositoryTop();
    const std::string suitePath = workflowString(fs::absolute(suite).lexically_relative(top).string());
    const fs::path file = workflowFile(top, suitePath).lexically_relative(fs::current_path());
    if (fs::exists(file)) {
        fmt::print("Kept {}, which was there.\n", file.string());
        return;
    }

    const std::pair<std::string_view, std::string> values[]{
        {R"("@REPOSITORY@")", workflowString(source.repository)},
        {R"("@REVISION@")", workflowString(source.revision)},
        {R"("@TECHNIQUES@")", workflowString(foldersToCheck(fs::canonical(pack), top))},
        {R"("@SUITE@")", suitePath},
    };
    std::string text(embedded::starter::text("starter/workflow.yml"));
    std::size_t at = 0;
    for (const auto& [blank, value] : values) {
        at = text.find(blank, at);
        text.replace(at, blank.size(), value);
        at += value.size();
    }
    writeFile(file, text);
    fmt::print("Wrote {}, which builds the harness from '{}'.\n", file.string(), source.repository);
    if (!source.repository.starts_with("https://"))
        fmt::print(
            "GitHub cannot fetch that: set HARNESS_REPOSITORY there to an https address of Mirrorwind's sources.\n");
}

} // namespace harness
