#include "harness/coverage/suite_draft.hpp"

#include "embedded/starter.hpp"
#include "harness/suite/toml_file.hpp"
#include "harness/system/files.hpp"
#include "omwfx/data_directories.hpp"
#include "omwfx/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace harness {
namespace {

namespace fs = std::filesystem;

/// Every case of `init`'s has these, whatever the suite's own defaults.
const Keys usualKeys{{"size", R"("320x180")"}, {"frames", "4"}};

fs::path dataDirectoryOf(const fs::path& technique) {
    return technique.parent_path().parent_path();
}

/// Whether the technique's name leads to this file.
bool leadsTo(const ChainSetup& chain, const fs::path& technique) {
    const std::optional found =
        omwfx::DataDirectories(chain.dataDirectories).find("shaders/" + technique.filename().string());
    return found && fs::equivalent(*found, technique);
}

std::string withCrLf(std::string_view text) {
    std::string result;
    for (const char character : text)
        result += character == '\n' ? "\r\n" : std::string(1, character);
    return result;
}

} // namespace

SuiteDraft::SuiteDraft(fs::path file, std::span<const fs::path> techniques) : mFile(std::move(file)) {
    if (fs::exists(mFile)) {
        Suite suite = loadSuite(mFile);
        mCases = std::move(suite.cases);
        mDefaults = std::move(suite.defaults);
        mOld = readFile(mFile, fs::file_size(mFile));
        for (const Case& each : mCases)
            mNames.insert(omwfx::lowerCase(each.name));
        return;
    }
    mDefaults = withKeys({}, usualKeys);
    mAdded =
        fmt::format("{}{}\n", embedded::starter::text("starter/suite.toml"), fmt::join(linesOf(usualKeys, ""), "\n"));
    const fs::path data = dataDirectoryOf(techniques.front());
    if (std::ranges::count(techniques, data, dataDirectoryOf) == std::ssize(techniques)) {
        mDefaults.chain.dataDirectories = {data};
        mAdded += dataLine(techniques.front()) + "\n";
    }
}

Assignment SuiteDraft::subjectFor(const fs::path& technique) const {
    const std::string name = technique.stem().string();
    const auto isIt = [&](const std::string& other) { return omwfx::equalIgnoringCase(other, name); };
    Assignment subject{technique, withKeys(mDefaults, usualKeys)};
    subject.base.film = 1;
    ChainSetup& chain = subject.base.chain;
    chain.techniques = {name};
    std::erase_if(chain.settings, [&](const Setting& setting) { return !isIt(setting.technique); });
    if (!leadsTo(chain, technique))
        chain.dataDirectories.push_back(dataDirectoryOf(technique));

    for (const Case& each : mCases) {
        if (std::ranges::none_of(each.shot.chain.techniques, isIt) || !leadsTo(each.shot.chain, technique))
            continue;
        subject.hasCases = true;
        for (const Setting& setting : each.shot.chain.settings) {
            if (!isIt(setting.technique))
                continue;
            subject.setBy.emplace(setting.name, each.name);
            if (!each.name.ends_with("-" + unreachedName))
                subject.covered.insert(setting.name);
        }
    }
    return subject;
}

std::string SuiteDraft::dataLine(const fs::path& technique) const {
    const fs::path data = fs::relative(dataDirectoryOf(technique), fs::absolute(mFile).parent_path());
    return fmt::format("data = [{}]", inQuotes(data.generic_string()));
}

std::vector<std::string> SuiteDraft::linesFor(const Assignment& subject, const Situation& situation) {
    const std::string technique = subject.file.stem().string();
    std::string stem = fmt::format("{:.100}-{:.80}", technique, situation.name);
    std::ranges::replace_if(stem, std::not_fn(isValidInName), '_');
    std::string name = stem;
    for (int copy = 2;
         !mNames.insert(omwfx::lowerCase(name)).second || mOld.find("# name = " + inQuotes(name)) != std::string::npos;
         ++copy)
        name = fmt::format("{}-{}", stem, copy);

    Keys keys = situation.keys;
    if (mDefaults.width != subject.base.width || mDefaults.height != subject.base.height)
        keys.insert(*usualKeys.find("size"));
    if (mDefaults.frames != subject.base.frames)
        keys.insert(*usualKeys.find("frames"));
    if (mDefaults.film != 1)
        keys.emplace("film", "1");
    std::vector<std::string> lines{"[[case]]", "name = " + inQuotes(name),
                                   fmt::format("chain = [{}]", inQuotes(technique))};
    std::ranges::move(linesOf(keys, technique), std::back_inserter(lines));
    if (subject.base.chain.dataDirectories != mDefaults.chain.dataDirectories)
        lines.push_back(dataLine(subject.file));
    return lines;
}

void SuiteDraft::add(const Assignment& subject, const Findings& found) {
    for (const Situation& each : found.cases)
        mAdded += fmt::format("\n{}\n", fmt::join(linesFor(subject, each), "\n"));
    mAddedCases += found.cases.size();
    for (const Fault& fault : found.faults) {
        const std::vector<std::string> lines = linesFor(subject, fault.situation);
        const std::string body = fmt::format("# {}", fmt::join(std::span(lines).subspan(2), "\n# "));
        if (!subject.hasCases && mOld.find(body) == std::string::npos && mOld.find(withCrLf(body)) == std::string::npos)
            mAdded += fmt::format("\n# Fails today, whatever its reference. Once that is mended, uncomment it.\n# {}\n",
                                  fmt::join(lines, "\n# "));
    }
}

void SuiteDraft::save() const {
    if (mAdded.empty())
        return;
    const std::string added = isNew() || mOld.ends_with('\n') ? mAdded : "\n" + mAdded;
    writeFile(mFile, mOld + (mOld.find("\r\n") == std::string::npos ? added : withCrLf(added)));
    try {
        loadSuite(mFile);
    } catch (const std::runtime_error& error) {
        if (!isNew())
            writeFile(mFile, mOld);
        throw std::runtime_error(fmt::format(
            "{}\nThe new cases do not fit the keys above the suite's first case, so none was added.", error.what()));
    }
}

} // namespace harness
