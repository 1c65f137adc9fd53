#include "harness/render/replay.hpp"
#include "harness/suite/shot_options.hpp"
#include "harness/suite/strictness_keys.hpp"
#include "harness/suite/suite.hpp"
#include "harness/suite/toml_file.hpp"
#include "harness/suite/values.hpp"
#include "omwfx/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace harness {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxNameBytes = 200;

std::string nameOf(std::string_view text) {
    const std::string_view name = omwfx::trim(text);
    if (name.empty() || name.size() > maxNameBytes || name.front() == '.' || !std::ranges::all_of(name, isValidInName))
        throw std::invalid_argument(fmt::format("a case's name is also a file's, so it has 1 to {} letters, none of "
                                                "/ \\ : * ? \" < > | and no dot at its start",
                                                maxNameBytes));
    return std::string(name);
}

[[noreturn]] void refuseKey(const Entry& entry) {
    std::vector<std::string_view> known{"name",  "reference", "banding", "may-skip",
                                        "exact", "limit",     "mask",    "per-driver"};
    for (const ShotOption& option : shotOptions())
        known.push_back(option.name);
    const std::string hint = omwfx::didYouMean(entry.key, known);
    throw std::runtime_error(fmt::format("{}: unknown key '{}'{}", entry.place, entry.key,
                                         hint.empty() ? "; 'omwfx-harness render --help' lists the keys" : hint));
}

/// Leaves in `reference` the name of the case that lends it, if any.
void apply(const Section& section, const fs::path& base, Case& target) {
    for (const Entry& entry : section.entries) {
        const std::string text = fmt::to_string(fmt::join(entry.values, ","));
        const ShotOption* option = findShotOption(entry.key);
        try {
            if (entry.key == "name")
                target.name = nameOf(text);
            else if (entry.key == "reference")
                target.reference = nameOf(text);
            else if (entry.key == "banding")
                target.banding = values::truth(text);
            else if (entry.key == "may-skip")
                target.maySkip = values::split(text);
            else if (entry.key == "exact")
                target.strictness.exact = values::truth(text);
            else if (entry.key == "limit")
                for (const std::string& value : entry.values)
                    setLimit(target.strictness.limits, value);
            else if (entry.key == "mask")
                target.strictness.masks = masksOf(text);
            else if (entry.key == "per-driver")
                target.perDriver = values::truth(text);
            else if (option == nullptr)
                refuseKey(entry);
            else
                for (const std::string& value : option->repeats ? entry.values : std::vector{text})
                    option->apply(target.shot, {value, base});
        } catch (const std::invalid_argument& error) {
            throw std::runtime_error(fmt::format("{}: {}: {}", entry.place, entry.key, error.what()));
        }
    }
}

bool runs(const Case& subject, std::string_view technique) {
    return std::ranges::any_of(subject.shot.chain.techniques,
                               [&](const std::string& name) { return omwfx::equalIgnoringCase(name, technique); });
}

OptionNames keysOf(const Section& section) {
    OptionNames keys;
    for (const Entry& entry : section.entries)
        keys.insert(entry.key);
    return keys;
}

Case caseOf(const Section& section, const Case& defaults, const OptionNames& defaultKeys, const fs::path& base) {
    Case result = defaults;
    result.place = section.place;
    apply(section, base, result);
    if (result.name.empty() || result.shot.scene.empty())
        throw std::runtime_error(
            fmt::format("{}: this case has no {} = \"...\"", section.place, result.name.empty() ? "name" : "scene"));

    // A default setting is for the cases that run its technique.
    std::erase_if(result.shot.chain.settings, [&](const Setting& setting) {
        const auto& inherited = defaults.shot.chain.settings;
        return !runs(result, setting.technique) &&
               std::ranges::find(inherited, setting.technique, &Setting::technique) != inherited.end();
    });
    try {
        useCapture(result.shot, keysOf(section), defaultKeys);
        if (result.banding && result.shot.capture)
            throw std::runtime_error("banding: a capture has no float normals to compare with. Set banding = false");
        checkShot(result.shot);
        checkMasks(result.strictness.masks, result.shot.width, result.shot.height);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(fmt::format("{}: mask: {}", section.place, error.what()));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", section.place, error.what()));
    }
    return result;
}

/// A default setting that reaches no case has a misspelt technique, and would leave every case at other values.
void refuseIdleDefaults(const Suite& suite, const Section& section, const Case& defaults) {
    for (const Setting& setting : defaults.shot.chain.settings) {
        if (std::ranges::any_of(suite.cases, [&](const Case& each) { return runs(each, setting.technique); }))
            continue;
        std::vector<std::string_view> known;
        for (const Case& each : suite.cases)
            known.insert(known.end(), each.shot.chain.techniques.begin(), each.shot.chain.techniques.end());
        const std::string_view key = setting.frame ? "from-frame" : "uniform";
        throw std::runtime_error(fmt::format("{}: {}: no case has '{}' in its chain{}",
                                             std::ranges::find(section.entries, key, &Entry::key)->place, key,
                                             setting.technique, omwfx::didYouMean(setting.technique, known)));
    }
}

void resolveReferences(Suite& suite) {
    // Names ignore case, because some file systems do.
    std::map<std::string, const Case*> byName;
    for (Case& each : suite.cases) {
        each.borrowsReference = !each.reference.empty();
        if (const auto [first, added] = byName.emplace(omwfx::lowerCase(each.name), &each); !added)
            throw std::runtime_error(fmt::format("{}: the name '{}' is taken by the case at {}", each.place, each.name,
                                                 first->second->place));
    }
    for (Case& each : suite.cases) {
        const auto owner = byName.find(omwfx::lowerCase(each.borrowsReference ? each.reference.string() : each.name));
        if (owner == byName.end() || owner->second->borrowsReference)
            throw std::runtime_error(
                fmt::format("{}: reference: '{}' is not the name of a case with a picture of its own", each.place,
                            each.reference.string()));
        each.reference = suite.file.parent_path() / (owner->second->name + ".png");
        each.perDriver = owner->second->perDriver;
    }
}

} // namespace

Suite loadSuite(const fs::path& path) {
    Suite suite{fs::is_directory(path) ? path / defaultSuiteFile.filename() : path};
    if (!fs::exists(suite.file))
        throw std::runtime_error(suite.file.string() + ": there is no such suite; 'omwfx-harness init DIR' starts one");
    const TomlFile file = readTomlFile(suite.file);
    Case defaults;
    apply(file.defaults, suite.file.parent_path(), defaults);
    if (file.cases.empty() || !defaults.name.empty())
        throw std::runtime_error(suite.file.string() + ":1: each case starts with a line [[case]], and one is missing");
    for (const Section& section : file.cases)
        suite.cases.push_back(caseOf(section, defaults, keysOf(file.defaults), suite.file.parent_path()));
    refuseIdleDefaults(suite, file.defaults, defaults);
    resolveReferences(suite);
    suite.defaults = std::move(defaults.shot);
    return suite;
}

} // namespace harness
