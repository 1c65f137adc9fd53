#include "harness/suite/toml_file.hpp"

#include "harness/system/files.hpp"
#include "omwfx/text.hpp"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace harness {
namespace {

constexpr std::uintmax_t maxFileBytes = 16U << 20U;

std::string placeOf(const toml::source_region& source) {
    return fmt::format("{}:{}:{}", *source.path, source.begin.line, source.begin.column);
}

[[noreturn]] void refuse(const toml::source_region& source, std::string_view cause) {
    throw std::runtime_error(fmt::format("{}: {}", placeOf(source), cause));
}

std::string textOf(const toml::node& node) {
    if (const toml::array* array = node.as_array()) {
        std::vector<std::string> elements(array->size());
        std::transform(array->begin(), array->end(), elements.begin(), textOf);
        return fmt::format("[{}]", fmt::join(elements, ", "));
    }
    if (const auto* text = node.as_string())
        return text->get();
    if (const auto* truth = node.as_boolean())
        return fmt::to_string(truth->get());
    if (const auto* whole = node.as_integer())
        return fmt::to_string(whole->get());
    if (const auto* number = node.as_floating_point())
        return fmt::to_string(number->get());
    refuse(node.source(), "expected a number, true, false, text in quotes or an array of them");
}

void addLeaves(const toml::table& table, const std::string& prefix, std::vector<std::string>& leaves) {
    for (const auto& [key, node] : table)
        if (node.is_table())
            addLeaves(*node.as_table(), fmt::format("{}{}:", prefix, key.str()), leaves);
        else
            leaves.push_back(fmt::format("{}{}={}", prefix, key.str(), textOf(node)));
}

Entry entryOf(const toml::key& key, const toml::node& node) {
    Entry entry{omwfx::lowerCase(key.str()), placeOf(key.source())};
    std::replace(entry.key.begin(), entry.key.end(), '_', '-');
    if (node.is_table())
        addLeaves(*node.as_table(), "", entry.values);
    else if (node.is_array_of_tables())
        refuse(key.source(), fmt::format("unknown section [[{}]]; a case starts with [[case]]", key.str()));
    else if (const toml::array* array = node.as_array())
        std::transform(array->begin(), array->end(), std::back_inserter(entry.values), textOf);
    else
        entry.values.push_back(textOf(node));
    return entry;
}

void add(Section& section, Entry entry) {
    if (std::ranges::find(section.entries, entry.key, &Entry::key) != section.entries.end())
        throw std::runtime_error(fmt::format("{}: '{}' is given twice", entry.place, entry.key));
    section.entries.insert(std::ranges::upper_bound(section.entries, entry.key, {}, &Entry::key), entry);
}

toml::table parse(const std::filesystem::path& file) {
    const std::string text = readFile(file, maxFileBytes);
    if (text.find('\0') != std::string::npos)
        throw std::runtime_error(file.string() + ":1: this is UTF-16 or no text at all; save it as UTF-8");
    try {
        return toml::parse(text, file.string());
    } catch (const toml::parse_error& error) {
        const std::string_view cause = error.description();
        const char* hint = cause.find("escape sequence") != std::string_view::npos ? "; write paths with /"
                           : cause.find("cannot redefine existing table") != std::string_view::npos
                               ? "; each case starts with [[case]]"
                           : cause.find("parsing value") != std::string_view::npos ||
                                   cause.find("parsing boolean") != std::string_view::npos
                               ? "; text goes in straight \"quotes\", and true and false in lower case"
                               : "";
        throw std::runtime_error(fmt::format("{}:{}:{}: {}{}", file.string(), error.source().begin.line,
                                             error.source().begin.column, cause, hint));
    }
}

} // namespace

TomlFile readTomlFile(const std::filesystem::path& file) {
    TomlFile result{{file.string()}};
    const toml::table document = parse(file);
    std::vector<const toml::table*> cases;
    for (const auto& [key, node] : document) {
        const std::string name = omwfx::lowerCase(key.str());
        if (name != "case" && name != "cases")
            add(result.defaults, entryOf(key, node));
        else if (node.is_array_of_tables())
            for (const toml::node& each : *node.as_array())
                cases.push_back(each.as_table());
        else
            refuse(key.source(), "each case starts with [[case]], in double brackets, and has a name = \"...\"");
    }
    std::ranges::stable_sort(cases, {}, [](const toml::table* table) { return table->source().begin.line; });
    for (const toml::table* table : cases) {
        Section& section =
            result.cases.emplace_back(Section{fmt::format("{}:{}", file.string(), table->source().begin.line)});
        for (const auto& [key, node] : *table)
            add(section, entryOf(key, node));
    }
    return result;
}

std::string inQuotes(std::string_view text) {
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value(std::string(text)), toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

} // namespace harness
