#include "omwfx/glsl_pruning.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace omwfx {
namespace {

std::string_view directiveAt(const GlslTokens& tokens, std::size_t index) {
    const bool isOne = tokens[index].text == "#" && tokens[index + 1].directive == tokens[index].directive;
    return isOne ? tokens[index + 1].text : "";
}

/// 0 for a macro that holds a brace.
std::size_t directiveEnd(const GlslTokens& tokens, std::size_t index) {
    for (const int directive = tokens[index].directive; tokens[index].directive == directive; ++index)
        if (tokens[index].text == "{" || tokens[index].text == "}")
            return 0;
    return index;
}

/// 0 unless it ends alike whichever way each #if in it goes, and defines no macro.
std::size_t declarationEnd(const GlslTokens& tokens, std::size_t index) {
    int depth = 0;
    bool isFunction = false;
    std::vector<int> depthAtIf;
    while (index < tokens.size()) {
        if (tokens[index].directive != 0) {
            const std::string_view directive = directiveAt(tokens, index);
            if (directive.starts_with("if"))
                depthAtIf.push_back(depth);
            else if (depthAtIf.empty() || depthAtIf.back() != depth || !directive.starts_with('e'))
                return 0;
            else if (directive == "endif")
                depthAtIf.pop_back();
            index = directiveEnd(tokens, index);
            if (index == 0)
                return 0;
            continue;
        }
        const std::string_view text = tokens[index].text;
        if (text == "{" && depth++ == 0)
            isFunction = tokens[index - 1].text == ")";
        ++index;
        if ((text == "}" && --depth == 0 && isFunction) || (text == ";" && depth == 0))
            return depthAtIf.empty() ? index : 0;
    }
    return 0;
}

/// The one thing that these tokens declare, if they matter only where that is named.
std::string_view declaredName(const GlslTokens& tokens, const GlslNames& names, std::size_t first, std::size_t end) {
    if (tokens[first].directive != 0)
        return directiveAt(tokens, first) == "define" ? tokens[first + 2].text : "";
    std::size_t afterName = first;
    for (; tokens[afterName].isWord(); ++afterName)
        if (names.macros.contains(tokens[afterName].text))
            return {};
    if (afterName < first + 2)
        return {};
    const std::string_view name = tokens[afterName - 1].text;
    if (tokens[afterName].text == "(")
        return tokens[end - 1].text == "}" && name != "main" ? name : "";
    if (tokens[first].text != "const" && tokens[first].text != "uniform")
        return {};
    for (int depth = 0; afterName < end; ++afterName) {
        const std::string_view text = tokens[afterName].text;
        depth += static_cast<int>(text == "(") - static_cast<int>(text == ")");
        // As in "const float[2] a", where the word before the bracket is the type.
        if (text == "]" && tokens[afterName + 1].isWord())
            return {};
        if (text == "{" || text == "#" || (depth == 0 && (text == "," || names.looseMacros.contains(text))))
            return {};
    }
    return name;
}

/// Whether a driver may end a // comment elsewhere than at the next line feed.
bool hasUnclearComment(std::string_view glsl) {
    for (std::size_t at = 0; (at = glsl.find("//", at)) != glsl.npos; at = commentEnd(glsl, at)) {
        const std::string_view comment = trim(glsl.substr(at, commentEnd(glsl, at) - at));
        if (comment.ends_with('\\') || comment.find('\r') != comment.npos)
            return true;
    }
    return false;
}

bool hidesMeaning(std::string_view glsl, const GlslNames& names) {
    return names.joinsWords || names.words.contains("__LINE__") || hasUnclearComment(glsl);
}

} // namespace

GlslLibrary::GlslLibrary(std::string text) : mText(std::move(text)) {
    mIsSplit = !hidesMeaning(mText, mNames) && split();
}

bool GlslLibrary::split() {
    std::vector<std::size_t> openIfs;
    for (std::size_t first = 0; first < mTokens.size(); first = mParts.back().end) {
        const std::string_view directive = directiveAt(mTokens, first);
        const bool continuesIf = directive == "elif" || directive == "else" || directive == "endif";
        const std::size_t end =
            mTokens[first].directive != 0 ? directiveEnd(mTokens, first) : declarationEnd(mTokens, first);
        if (end == 0 || (continuesIf && openIfs.empty()))
            return false;

        const std::size_t part = mParts.size();
        mParts.push_back({first, end});
        if (!openIfs.empty())
            mParts.back().conditions.push_back(openIfs.back());
        if (continuesIf)
            mParts[openIfs.back()].conditions.push_back(part);
        if (directive.starts_with("if"))
            openIfs.push_back(part);
        else if (directive == "endif")
            openIfs.pop_back();
        else if (const std::string_view name = declaredName(mTokens, mNames, first, end); !name.empty())
            mDeclaring.emplace(name, part);
        else if (!continuesIf)
            mAlwaysKept.push_back(part);
    }
    return openIfs.empty();
}

std::string GlslLibrary::partFor(std::string_view user) const {
    const GlslTokens userTokens(user);
    if (!mIsSplit || hidesMeaning(user, GlslNames(userTokens)))
        return mText;

    std::vector<std::size_t> wanted = mAlwaysKept;
    std::unordered_set<std::string_view> named;
    const auto wantNamed = [&](const GlslTokens& tokens, std::size_t first, std::size_t end) {
        for (; first < end; ++first)
            if (tokens[first].isWord() && named.insert(tokens[first].text).second)
                for (auto [each, last] = mDeclaring.equal_range(tokens[first].text); each != last; ++each)
                    wanted.push_back(each->second);
    };
    wantNamed(userTokens, 0, userTokens.size());
    std::vector<bool> isKept(mParts.size());
    while (!wanted.empty()) {
        const std::size_t index = wanted.back();
        wanted.pop_back();
        if (isKept[index])
            continue;
        isKept[index] = true;
        const Part& part = mParts[index];
        wanted.insert(wanted.end(), part.conditions.begin(), part.conditions.end());
        wantNamed(mTokens, part.first, part.end);
    }

    std::string text;
    for (std::size_t part = 0; part < mParts.size(); ++part)
        if (const std::size_t start = mTokens[mParts[part].first].offset; isKept[part])
            text.append(mText, start, mTokens[mParts[part].end - 1].end() - start).push_back('\n');
    return text;
}

} // namespace omwfx
