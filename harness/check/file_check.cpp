#include "harness/check/file_check.hpp"

#include "harness/chain/program_cache.hpp"
#include "harness/chain/textures.hpp"
#include "harness/check/pitfalls.hpp"
#include "harness/check/players.hpp"
#include "harness/check/unset.hpp"
#include "omwfx/parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace harness {

FileCheck::FileCheck(const omwfx::Source& source, omwfx::DataDirectories data, std::span<const omwfx::Variant> variants)
    : mData(std::move(data)), mVariants(variants) {
    parse(source);
    if (mTechnique)
        planJobs();
}

void FileCheck::parse(const omwfx::Source& source) {
    // The first variant's engine goes first, as the others are compared with it.
    std::vector<std::pair<omwfx::Engine, std::set<std::size_t>>> engines;
    for (std::size_t i = 0; i < mVariants.size(); ++i) {
        if (engines.empty() || engines.back().first != mVariants[i].engine)
            engines.emplace_back(mVariants[i].engine, std::set<std::size_t>());
        engines.back().second.insert(i);
    }
    for (const auto& [engine, variants] : engines) {
        try {
            omwfx::Technique technique = omwfx::parse(source, engine);
            mParsed.insert(variants.begin(), variants.end());
            if (variants.contains(0))
                mTechnique = std::make_unique<omwfx::Technique>(std::move(technique));
            else if (mTechnique)
                add({false, findMisreadNumbers(*mTechnique, technique)}, variants);
        } catch (const omwfx::SourceError& error) {
            add({true, error.diagnostics}, variants);
        }
    }
}

void FileCheck::planJobs() {
    // Textures are read differently from 0.51 on.
    std::map<bool, std::set<std::size_t>> readers;
    for (const std::size_t variant : mParsed)
        readers[!mTechnique->samplers.empty() && mVariants[variant].engine < omwfx::Engine::V051].insert(variant);
    for (auto& group : readers)
        mJobs.push_back({nullptr, std::move(group.second)});

    const Reach reach(*mTechnique);
    mLeader = &reach.leader();
    std::set<std::string> planned;
    for (const omwfx::Text& name : mTechnique->passOrder) {
        if (!planned.insert(name.value).second)
            continue;
        const omwfx::Pass& pass = mTechnique->passes.at(name.value);
        const std::vector<std::size_t> first = representatives(*mTechnique, pass, reach, mVariants);
        std::map<std::size_t, std::set<std::size_t>> alike;
        for (const std::size_t variant : mParsed)
            alike[first[variant]].insert(variant);
        for (auto& group : alike)
            mJobs.push_back({&pass, std::move(group.second)});
        if (pass.fragment)
            mJobs.push_back({&pass, mParsed, true});
    }
}

JobFindings FileCheck::inspect(omwfx::Engine engine) const {
    std::vector<omwfx::Diagnostic> found = findPitfalls(*mTechnique);
    for (const omwfx::Diagnostic& missing : findMissingTranslations(*mTechnique, mData))
        found.push_back(missing);
    loadImages(*mTechnique, mData, engine, found);
    return {false, found};
}

JobFindings FileCheck::run(std::size_t job, ProgramCache& programs) const try {
    const omwfx::Pass* pass = mJobs.at(job).pass;
    const omwfx::Variant& variant = mVariants[*mJobs[job].variants.begin()];
    if (!pass)
        return inspect(variant.engine);
    if (mJobs[job].seeksUnsetReads)
        return {false, findUnsetReads(*mTechnique, *pass, variant, programs)};
    if (const std::optional skipped = unsupportedGlsl(*mTechnique, variant))
        return {true, {*skipped}};
    programs.get(*mTechnique, *pass, variant, false);
    return {};
} catch (const omwfx::SourceError& error) {
    return {true, error.diagnostics};
}

void FileCheck::record(std::size_t job, const JobFindings& found) {
    add(found, mJobs.at(job).variants, mJobs[job].pass == mLeader);
}

void FileCheck::recordDeath(std::size_t job, std::string_view cause) {
    const omwfx::Pass* pass = mJobs.at(job).pass;
    const std::string message = fmt::format("{} {}", pass ? "compiling this pass" : "reading its textures", cause);
    record(job, {true, {mTechnique->source.diagnose(pass ? pass->name.offset : 0, message)}});
}

void FileCheck::add(const JobFindings& found, const std::set<std::size_t>& variants, bool byLeader) {
    for (const omwfx::Diagnostic& diagnostic : found.diagnostics) {
        auto entry = std::find_if(mEntries.begin(), mEntries.end(),
                                  [&](const Entry& each) { return each.diagnostic == diagnostic; });
        if (entry == mEntries.end())
            entry = mEntries.insert(entry, {diagnostic, found.failed});
        // Other passes meet the same error in a shared function, but only the leader knows exactly when.
        if (byLeader && !std::exchange(entry->byLeader, true))
            entry->variants.clear();
        if (byLeader || !entry->byLeader)
            entry->variants.insert(variants.begin(), variants.end());
    }
}

std::vector<CheckFinding> FileCheck::findings() const {
    std::vector<CheckFinding> found;
    for (const Entry& entry : mEntries) {
        const bool isAdvice = !entry.failed && entry.variants == mParsed;
        found.push_back({entry.diagnostic, entry.failed && entry.variants.contains(0),
                         isAdvice ? "" : describePlayers(mVariants, entry.variants)});
    }
    const auto place = [](const CheckFinding& each) {
        return std::tie(each.diagnostic.file, each.diagnostic.line, each.diagnostic.column, each.diagnostic.message);
    };
    std::sort(found.begin(), found.end(),
              [&](const CheckFinding& a, const CheckFinding& b) { return place(a) < place(b); });
    return found;
}

} // namespace harness
