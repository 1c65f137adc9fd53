#include "omwfx/glsl_pruning.hpp"

#include "omwfx/glsl_names.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

namespace omwfx {
namespace {

/// Splits GLSL into its outermost declarations and directives, and finds which of them are needed.
class Library {
public:
    Library(std::string_view text, const GlslTokens& tokens, const GlslNames& names)
        : mText(text), mTokens(tokens), mNames(names) {}

    /// False if it cannot be split.
    bool split() {
        std::optional<std::size_t> branch;
        for (std::size_t first = 0; first < mTokens.size();) {
            const std::string_view directive = directiveAt(first);
            const bool continuesBranch = directive == "elif" || directive == "else" || directive == "endif";
            const std::size_t end = mTokens[first].directive != 0 ? directiveEnd(first) : declarationEnd(first);
            if (end == 0 || (continuesBranch && !branch))
                return false;

            const std::size_t part = mParts.size();
            mParts.push_back({first, end, branch});
            if (continuesBranch)
                mParts[*branch].otherBranches.push_back(part);
            if (directive.starts_with("if"))
                branch = part;
            else if (directive == "endif")
                branch = mParts[*branch].branch;
            else if (const std::string_view name = nameOf(first, end); !name.empty())
                mDeclaring.emplace(name, part);
            else if (!continuesBranch)
                mWanted.push_back(part);
            first = end;
        }
        return !branch;
    }

    std::string textFor(const GlslTokens& user) {
        for (std::size_t index = 0; index < user.size(); ++index)
            want(user[index].text);
        while (!mWanted.empty()) {
            Part& part = mParts[mWanted.back()];
            mWanted.pop_back();
            if (std::exchange(part.isKept, true))
                continue;
            if (part.branch)
                mWanted.push_back(*part.branch);
            mWanted.insert(mWanted.end(), part.otherBranches.begin(), part.otherBranches.end());
            for (std::size_t index = part.first; index < part.end; ++index)
                want(mTokens[index].text);
        }
        std::string text;
        for (const Part& part : mParts)
            if (const std::size_t start = mTokens[part.first].offset; part.isKept)
                text.append(mText.substr(start, mTokens[part.end - 1].end() - start)).push_back('\n');
        return text;
    }

private:
    struct Part {
        std::size_t first = 0; ///< Among the tokens.
        std::size_t end = 0;
        std::optional<std::size_t> branch;      ///< The #if that it stands under.
        std::vector<std::size_t> otherBranches; ///< Of an #if: its #elif, #else and #endif.
        bool isKept = false;
    };

    [[nodiscard]] std::string_view directiveAt(std::size_t index) const {
        const bool isOne = mTokens[index].text == "#" && mTokens[index + 1].directive == mTokens[index].directive;
        return isOne ? mTokens[index + 1].text : "";
    }

    /// 0 for a macro that holds a brace.
    [[nodiscard]] std::size_t directiveEnd(std::size_t index) const {
        for (const int directive = mTokens[index].directive; mTokens[index].directive == directive; ++index)
            if (mTokens[index].text == "{" || mTokens[index].text == "}")
                return 0;
        return index;
    }

    /// 0 unless it ends alike whichever way each #if in it goes, and defines no macro.
    [[nodiscard]] std::size_t declarationEnd(std::size_t index) const {
        int depth = 0;
        bool isFunction = false;
        std::vector<int> depthAtIf;
        while (index < mTokens.size()) {
            if (mTokens[index].directive != 0) {
                const std::string_view directive = directiveAt(index);
                if (directive.starts_with("if"))
                    depthAtIf.push_back(depth);
                else if (depthAtIf.empty() || depthAtIf.back() != depth || !directive.starts_with('e'))
                    return 0;
                else if (directive == "endif")
                    depthAtIf.pop_back();
                if ((index = directiveEnd(index)) == 0)
                    return 0;
                continue;
            }
            const std::string_view text = mTokens[index].text;
            if (text == "{" && depth++ == 0)
                isFunction = mTokens[index - 1].text == ")";
            ++index;
            if ((text == "}" && --depth == 0 && isFunction) || (text == ";" && depth == 0))
                return depthAtIf.empty() ? index : 0;
        }
        return 0;
    }

    /// The one thing that these tokens declare, if they matter only where that is named.
    [[nodiscard]] std::string_view nameOf(std::size_t first, std::size_t end) const {
        if (mTokens[first].directive != 0)
            return directiveAt(first) == "define" ? mTokens[first + 2].text : "";
        std::size_t afterName = first;
        for (; mTokens[afterName].isWord(); ++afterName)
            if (mNames.macros.contains(mTokens[afterName].text))
                return {};
        if (afterName < first + 2)
            return {};
        const std::string_view name = mTokens[afterName - 1].text;
        if (mTokens[afterName].text == "(")
            return mTokens[end - 1].text == "}" && name != "main" ? name : "";
        if (mTokens[first].text != "const" && mTokens[first].text != "uniform")
            return {};
        for (int depth = 0; afterName < end; ++afterName) {
            const std::string_view text = mTokens[afterName].text;
            depth += static_cast<int>(text == "(") - static_cast<int>(text == ")");
            // As in "const float[2] a", where the word before the bracket is the type.
            if (text == "]" && mTokens[afterName + 1].isWord())
                return {};
            if (text == "{" || text == "#" || (depth == 0 && (text == "," || mNames.looseMacros.contains(text))))
                return {};
        }
        return name;
    }

    void want(std::string_view word) {
        const auto [first, end] = mDeclaring.equal_range(word);
        std::transform(first, end, std::back_inserter(mWanted), [](const auto& each) { return each.second; });
        mDeclaring.erase(first, end);
    }

    std::string_view mText;
    const GlslTokens& mTokens;
    const GlslNames& mNames;
    std::vector<Part> mParts;
    std::unordered_multimap<std::string_view, std::size_t> mDeclaring; ///< The parts that are not wanted so far.
    std::vector<std::size_t> mWanted;
};

/// Whether a driver may end a // comment elsewhere than at the next line feed.
bool hasUnclearComment(std::string_view glsl) {
    for (std::size_t at = 0; (at = glsl.find("//", at)) != glsl.npos; at = commentEnd(glsl, at)) {
        const std::string_view comment = trim(glsl.substr(at, commentEnd(glsl, at) - at));
        if (comment.ends_with('\\') || comment.find('\r') != comment.npos)
            return true;
    }
    return false;
}

} // namespace

std::string withoutUnused(std::string_view library, std::string_view user) {
    const GlslTokens tokens(library);
    const GlslTokens userTokens(user);
    const GlslNames names(tokens);
    const GlslNames userNames(userTokens);
    const auto hidesMeaning = [](const GlslNames& of) { return of.joinsWords || of.words.contains("__LINE__"); };
    Library parts(library, tokens, names);
    if (hidesMeaning(names) || hidesMeaning(userNames) || hasUnclearComment(library) || hasUnclearComment(user) ||
        !parts.split())
        return std::string(library);
    return parts.textFor(userTokens);
}

} // namespace omwfx
