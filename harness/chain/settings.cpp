#include "harness/chain/settings.hpp"

#include "omwfx/limits.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <utility>

namespace harness {
namespace {

using omwfx::ValueType;

omwfx::Diagnostic diagnose(const omwfx::Source& file, const YAML::Mark& mark, std::string_view message) {
    std::size_t offset = 0;
    for (int line = 0; line < mark.line && file.text.find('\n', offset) != std::string::npos; ++line)
        offset = file.text.find('\n', offset) + 1;
    return file.diagnose(offset + std::max(mark.column, 0), message);
}

/// yaml-cpp, which the engine also uses, reports these slips only by what they lead to.
void failOnCommonSlip(const omwfx::Source& file) {
    constexpr std::pair<std::string_view, std::string_view> slips[]{
        {"```", "remove the ``` lines, which are Markdown"},
        {"\t", "YAML cannot be indented with tabs; use spaces"},
        {"\xC2\xA0", "this is a no-break space; replace it with an ordinary one"},
    };
    for (const auto& [text, cause] : slips)
        if (const std::size_t at = file.text.find(text); at != std::string::npos)
            file.fail(at, cause);
}

YAML::Node load(const omwfx::Source& file) {
    if (file.text.size() > omwfx::limits::textBytes)
        file.fail(0,
                  fmt::format("a YAML file is limited to {} MiB", omwfx::limits::textBytes / omwfx::limits::mebibyte));
    if (omwfx::hasBareCrLineEnds(file.text))
        file.fail(file.text.find('\r'), "lines end with CR alone, which OpenMW cannot read; use LF or CRLF");
    try {
        return YAML::Load(file.text);
    } catch (const YAML::Exception& error) {
        failOnCommonSlip(file);
        throw omwfx::SourceError({diagnose(file, error.mark, "this is not valid YAML: " + error.msg)});
    }
}

/// Throws YAML::Exception wherever the engine's conversion does.
void appendElement(omwfx::Value& value, const YAML::Node& node, ValueType type) {
    if (type == ValueType::Bool)
        value.push_back(node.as<bool>() ? 1 : 0);
    else if (type == ValueType::Int)
        value.push_back(node.as<int>());
    else if (type == ValueType::Float)
        value.push_back(node.as<float>());
    else if (node.IsSequence() && static_cast<int>(node.size()) == componentCount(type))
        for (const YAML::Node& component : node)
            value.push_back(component.as<float>());
    else
        throw YAML::BadConversion(node.Mark());
}

enum class Arrays { Whole, InPart };

/// False, with the uniform unchanged, for a value of another type or size.
bool assign(omwfx::Uniform& uniform, const YAML::Node& node, Arrays arrays) try {
    const int fewest = arrays == Arrays::Whole ? uniform.arraySize : 0;
    omwfx::Value value;
    if (uniform.arraySize == 0)
        appendElement(value, node, uniform.type);
    else if (node.IsSequence() && std::cmp_greater_equal(node.size(), fewest) &&
             std::cmp_less_equal(node.size(), uniform.arraySize))
        for (const YAML::Node& element : node)
            appendElement(value, element, uniform.type);
    else
        return false;
    uniform.value.resize(std::max(uniform.value.size(), value.size()));
    std::ranges::copy(value, uniform.value.begin());
    return true;
} catch (const YAML::Exception&) {
    return false;
}

std::string expectation(const omwfx::Uniform& uniform, Arrays arrays) {
    constexpr std::array examples{"true or false", "an integer", "a number", "[x, y]", "[x, y, z]", "[x, y, z, w]"};
    const char* element = examples.at(static_cast<std::size_t>(uniform.type));
    return uniform.arraySize > 0 ? fmt::format("{} takes a list of {}{}, each {}", uniform.name.value,
                                               arrays == Arrays::Whole ? "" : "up to ", uniform.arraySize, element)
                                 : fmt::format("{} takes {}", uniform.name.value, element);
}

std::map<std::string, omwfx::Uniform*> byName(omwfx::Technique& technique) {
    std::map<std::string, omwfx::Uniform*> uniforms;
    for (omwfx::Uniform& uniform : technique.uniforms)
        uniforms.emplace(uniform.name.value, &uniform);
    return uniforms;
}

void applyFile(omwfx::Technique& technique, const std::string& name, const omwfx::Source& file,
               std::vector<std::string>& warnings) {
    constexpr std::size_t mostWarnings = 50;
    const auto warn = [&](const YAML::Node& node, const std::string& message) {
        if (warnings.size() < mostWarnings)
            warnings.push_back(omwfx::describe(diagnose(file, node.Mark(), message), "warning"));
    };
    const auto requireMapping = [&](const YAML::Node& node) {
        if (node.IsMap() || node.IsNull())
            return node;
        failOnCommonSlip(file);
        throw omwfx::SourceError({diagnose(file, node.Mark(), "expected 'name: value' lines here")});
    };
    const YAML::Node root = requireMapping(load(file));
    if (root.IsNull())
        return;
    if (!root["config"]) {
        warn(root, "OpenMW reads settings only from under 'config:', which this file lacks");
        return;
    }

    // Where a key stands twice, the engine takes the first.
    auto unset = byName(technique);
    bool found = false;
    for (const auto& section : requireMapping(root["config"])) {
        const std::string& key = section.first.Scalar();
        if (!omwfx::equalIgnoringCase(key, name))
            continue;
        if (key != name || std::exchange(found, true)) {
            warn(section.first, fmt::format("OpenMW reads only the first section spelled exactly '{}'", name));
            continue;
        }
        for (const auto& entry : requireMapping(section.second)) {
            const std::string& setting = entry.first.Scalar();
            if (const auto uniform = unset.extract(setting); !uniform)
                warn(entry.first, fmt::format("'{:.64}' is repeated, or is no setting of {}{}", setting, name,
                                              omwfx::didYouMeanKey(setting, unset)));
            else if (!assign(*uniform.mapped(), entry.second, Arrays::Whole))
                warn(entry.first, expectation(*uniform.mapped(), Arrays::Whole) + ", so it keeps its default");
        }
    }
}

const omwfx::Uniform& applySetting(const std::map<std::string, omwfx::Uniform*>& uniforms, const Setting& setting) {
    const auto found = uniforms.find(setting.name);
    if (found == uniforms.end())
        throw std::runtime_error(fmt::format("{} has no setting '{}'{}", setting.technique, setting.name,
                                             omwfx::didYouMeanKey(setting.name, uniforms)));
    try {
        if (assign(*found->second, YAML::Load(setting.value), Arrays::InPart))
            return *found->second;
    } catch (const YAML::Exception&) {
        // What is not YAML gets the same message as what has the wrong type.
    }
    throw std::runtime_error(
        fmt::format("{}: {}, not '{}'", setting.technique, expectation(*found->second, Arrays::InPart), setting.value));
}

} // namespace

std::vector<SettingChange> applySettings(omwfx::Technique& technique, const std::string& name, const ChainSetup& setup,
                                         std::vector<std::string>& warnings) {
    try {
        if (!setup.shadersYaml.empty())
            applyFile(technique, name, omwfx::readSource(setup.shadersYaml), warnings);
    } catch (const omwfx::SourceError& error) {
        throw std::runtime_error(error.what()); // The technique is not at fault.
    }
    std::vector<Setting> waiting;
    for (const Setting& setting : setup.settings) {
        if (!omwfx::equalIgnoringCase(setting.technique, name))
            continue;
        if (setting.frame)
            waiting.push_back(setting);
        else
            applySetting(byName(technique), setting);
    }

    std::ranges::stable_sort(waiting, {}, &Setting::frame);
    omwfx::Technique later{.uniforms = technique.uniforms};
    std::vector<SettingChange> changes;
    for (const Setting& setting : waiting) {
        const omwfx::Uniform& uniform = applySetting(byName(later), setting);
        if (uniform.isStatic && uniform.arraySize == 0 && !setup.variant.liveSettings)
            throw std::runtime_error(
                fmt::format("{}: {} is a constant, which Lua cannot set in a frame; give it 'static = false;', or "
                            "turn on live-settings to change it as the F2 menu does",
                            setting.technique, setting.name));
        changes.push_back({setting.frame.value_or(0), uniform});
    }
    return changes;
}

std::vector<std::string> yamlKeys(const omwfx::Source& file) {
    const YAML::Node root = load(file);
    std::vector<std::string> keys;
    if (root.IsMap())
        for (const auto& entry : root)
            keys.push_back(entry.first.Scalar());
    return keys;
}

} // namespace harness
