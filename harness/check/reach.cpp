#include "harness/check/reach.hpp"

#include "omwfx/glsl_names.hpp"

namespace harness {
namespace {

using Words = std::set<std::string_view>;

/// Nothing if the preprocessor could carry an effect out of a function: by a macro defined in it, or by its braces.
std::optional<Words> wordsBetweenFunctions(std::string_view glsl) {
    const omwfx::GlslTokens tokens(glsl);
    Words words;
    int depth = 0;
    bool inFunction = false;
    std::vector<int> depthAtIf;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view text = tokens[i].text;
        const std::string_view directive = text == "#" ? tokens[i + 1].text : "";
        const bool endsBranch = directive == "else" || directive == "elif" || directive == "endif";
        if (((text == "{" || text == "}") && tokens[i].directive != 0) ||
            (inFunction && (directive == "define" || directive == "undef")) ||
            (endsBranch && (depthAtIf.empty() || depthAtIf.back() != depth)))
            return std::nullopt;

        if (directive.starts_with("if"))
            depthAtIf.push_back(depth);
        else if (directive == "endif")
            depthAtIf.pop_back();
        else if (text == "{" && depth++ == 0)
            inFunction = tokens[i - 1].text == ")";
        else if (text == "}" && --depth == 0)
            inFunction = false;
        if (!depthAtIf.empty() && depthAtIf.back() > depth)
            return std::nullopt;
        if (!inFunction)
            words.insert(text);
    }
    return words;
}

} // namespace

Reach::Reach(const omwfx::Technique& technique) {
    const std::string_view shared = technique.shared ? technique.shared->value : std::string_view();
    const auto addWords = [&](Words& words, std::string_view glsl) {
        const omwfx::GlslNames names{omwfx::GlslTokens(glsl)};
        words.insert(names.words.begin(), names.words.end());
        mSplitsWords = mSplitsWords || names.joinsWords;
    };
    addWords(mShared, shared);
    mBetweenFunctions = wordsBetweenFunctions(shared).value_or(mShared);

    for (const omwfx::Text& name : technique.passOrder) {
        const omwfx::Pass& pass = technique.passes.at(name.value);
        Words& own = mOwn[&pass];
        for (const omwfx::Text* block :
             {pass.vertex ? &*pass.vertex : nullptr, pass.fragment ? &*pass.fragment : nullptr})
            if (block)
                addWords(own, block->value);
        // A shared function that names one of a pass's inputs does not compile alike in the others.
        for (const omwfx::Text& input : pass.inputs)
            if (mShared.contains(input.value))
                mBetweenFunctions = mShared;
        if (!mLeader || own.size() < mOwn[mLeader].size())
            mLeader = &pass;
    }
}

bool Reach::reaches(std::string_view word, const omwfx::Pass& pass) const {
    return mSplitsWords || mOwn.at(&pass).contains(word) ||
           (&pass == mLeader ? mShared : mBetweenFunctions).contains(word);
}

} // namespace harness
