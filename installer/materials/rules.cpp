#include "installer/materials/rules.hpp"

#include "installer/game/config_text.hpp"
#include "installer/game/textures.hpp"
#include "installer/system/files.hpp"

#include <embedded/material_rules.hpp>

#include <algorithm>

namespace installer {
namespace {

constexpr std::string_view wildcards = "*?<>";
constexpr std::size_t startLength = 3;
constexpr std::size_t startCount = 1 << 15;

/// Five bits of each of the first three characters, which tells all letters apart.
std::size_t startOf(std::string_view text) {
    return (text[0] & 31U) << 10 | (text[1] & 31U) << 5 | (text[2] & 31U);
}

/// From textures/ on, without an extension.
std::string plainName(std::string_view name) {
    std::string path = normalisedPath(name);
    path.resize(path.size() - imageExtension(path).size());
    constexpr std::string_view folder = "/textures/";
    if (const std::size_t inner = path.find(folder); inner != std::string::npos)
        path.erase(0, inner + 1);
    return path.starts_with(folder.substr(1)) ? path.substr(folder.size() - 1) : path;
}

/// Only the last star is ever tried again, so the time is at most the product of the two lengths.
bool matches(std::string_view pattern, std::string_view name) {
    const auto isLetter = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
    std::size_t afterStar = std::string_view::npos;
    std::size_t starEnd = 0;
    for (std::size_t next = 0, at = 0; next < pattern.size() || at < name.size();) {
        const char wanted = next < pattern.size() ? pattern[next] : '\0';
        if (wanted == '*') {
            afterStar = ++next;
            starEnd = at;
        } else if ((wanted == '<' && !isLetter(at - 1)) || (wanted == '>' && !isLetter(at))) {
            ++next;
        } else if (wanted != '\0' && at < name.size() && (wanted == '?' || wanted == name[at])) {
            ++next;
            ++at;
        } else if (afterStar != std::string_view::npos && starEnd < name.size()) {
            next = afterStar;
            at = ++starEnd;
        } else {
            return false;
        }
    }
    return true;
}

std::string_view unquoted(std::string_view text) {
    text = trim(text);
    const bool isQuoted = text.size() >= 2 && text.front() == text.back() && contains("\"'", text.substr(0, 1));
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

struct RuleLine {
    Words patterns;
    Material material = Material::Unknown;
};

RuleLine parseRuleLine(std::string_view line) {
    const std::optional<Assignment> assignment = splitAssignment(line.substr(0, line.find('#')));
    if (!assignment)
        throw std::invalid_argument("expected a texture's name, '=' and a material, as in 'tx_my_floor = polished'");
    if (hasNoBreakSpace(*assignment))
        throw std::invalid_argument("this line has a no-break space. Type it again");
    for (const std::string_view quote : {"\u201C", "\u201D", "\u2018", "\u2019"})
        if (contains(assignment->key, quote))
            throw std::invalid_argument("this line has curly quotes. Names need no quotes");

    const std::string word = omwfx::lowerCase(unquoted(assignment->value));
    const auto* const known = std::ranges::find(materialNames, word);
    if (known == materialNames.end()) {
        const std::string hint = omwfx::didYouMean(word, materialNames);
        throw std::invalid_argument(
            "unknown material '" + word + "'" +
            (hint.empty() ? "; use one of " + join({materialNames.begin(), materialNames.end()}, ", ") : hint));
    }
    RuleLine rule{.material = static_cast<Material>(known - materialNames.begin())};
    for (const std::string_view pattern : splitAt(assignment->key, ","))
        if (std::string name = plainName(unquoted(pattern)); !name.empty())
            rule.patterns.push_back(std::move(name));
    if (rule.patterns.empty())
        throw std::invalid_argument("expected a texture's name before the '='");
    return rule;
}

} // namespace

MaterialRules::MaterialRules(const std::vector<Path>& files) : mByLiteralStart(startCount) {
    read(embedded::material_rules::text("rules.txt"), {});
    for (const Path& file : files) {
        try {
            std::string text = readFile(file).value_or("");
            if (contains(text, {"\0", 1}))
                throw std::runtime_error(toText(file) + " is saved as UTF-16 (\"Unicode\"). Save it as UTF-8.");
            if (!contains(text, "\n"))
                std::ranges::replace(text, '\r', '\n');
            read(text, file);
        } catch (const std::runtime_error& error) {
            mProblems.emplace_back(error.what());
        }
    }
}

void MaterialRules::read(std::string_view text, const Path& file) {
    constexpr std::size_t mostProblems = 20;
    for (const ConfigLine& line : configLines(text)) {
        try {
            RuleLine rule = parseRuleLine(line.text);
            const std::string place = file.empty() ? "" : toText(file) + ":" + std::to_string(line.number);
            for (std::string& pattern : rule.patterns)
                add(std::move(pattern), {rule.material, place});
        } catch (const std::invalid_argument& error) {
            if (mProblems.size() < mostProblems)
                mProblems.push_back(describe(file, line.number, error.what()));
        }
    }
}

void MaterialRules::add(std::string pattern, Verdict verdict) {
    const std::string literal(std::ranges::max(splitAt(pattern, wildcards), {}, &std::string_view::size));
    if (literal == pattern)
        mByWholeName[pattern] = mRules.size();
    else if (literal.size() >= startLength)
        mByLiteralStart[startOf(literal)].push_back(mRules.size());
    else
        mWithShortLiteral.push_back(mRules.size());
    const bool hasFolder = contains(pattern, "/");
    mRules.push_back({std::move(pattern), literal, hasFolder, std::move(verdict)});
}

const MaterialRules::Verdict& MaterialRules::judge(std::string_view name) const {
    const std::string path = plainName(name);
    const std::string file = path.substr(path.rfind('/') + 1);
    std::size_t best = 0;
    for (const std::string* whole : {&path, &file})
        if (const auto found = mByWholeName.find(*whole); found != mByWholeName.end())
            best = std::max(best, found->second);
    const auto tryRule = [&](std::size_t index) {
        if (index > best && matches(mRules[index].pattern, mRules[index].hasFolder ? path : file))
            best = index;
    };
    for (std::string_view rest = path; rest.size() >= startLength; rest.remove_prefix(1))
        for (const std::size_t index : mByLiteralStart[startOf(rest)])
            if (rest.starts_with(mRules[index].literal))
                tryRule(index);
    for (const std::size_t index : mWithShortLiteral)
        tryRule(index);
    return mRules[best].verdict;
}

} // namespace installer
