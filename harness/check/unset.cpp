#include "harness/check/unset.hpp"

#include "omwfx/glsl_tokens.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace harness {
namespace {

using omwfx::GlslToken;

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isPrecision(std::string_view word) {
    return isOneOf(word, {"lowp", "mediump", "highp", "precise"});
}

bool isWord(std::string_view text) {
    return !text.empty() && omwfx::isWordCharacter(text.front());
}

/// A uniform that stands for what a variable holds before it is set.
struct Marker {
    std::string uniform;
    std::size_t offset = 0; ///< In the technique's source.
    std::string message;
};

/// Gives a marker to each variable of one GLSL block that starts without a value.
class BlockMarker {
public:
    BlockMarker(const omwfx::Text& block, bool isFragment, std::vector<Marker>& markers)
        : mBlock(block), mIsFragment(isFragment), mMarkers(markers) {
        const omwfx::GlslTokens tokens(block.value);
        for (std::size_t i = 0; i < tokens.size(); ++i)
            if (tokens[i].directive == 0 && !isPrecision(tokens[i].text))
                mCode.push_back(tokens[i]);
    }

    std::string markedText() {
        int depth = 0;
        for (std::size_t i = 0; i < mCode.size(); ++i) {
            const bool startsStatement = i == 0 || isOneOf(word(i - 1), {";", "{", "}", ":"});
            if (depth == 0 && startsStatement)
                mOutermost = i;
            if (startsStatement || word(i - 2) == "for")
                markDeclaration(i);
            // A compiler lets a discarded pixel run on, though nothing that it reads then matters.
            if (word(i) == "discard" && word(i + 1) == ";" && isInFragmentMain()) {
                mEdits.push_back({mCode[i].offset, 0, "{ omw_FragColor.r = 0.0; "});
                mEdits.push_back({mCode[i + 1].end(), 0, " return; }"});
            }
            if (word(i) == "{" && (word(i - 2) == "struct" || (depth == 0 && word(i - 1) != ")"))) {
                // Members are no variables, and a uniform cannot have a type that only one function knows.
                if (depth > 0)
                    mLocalTypes.insert(word(i - 1));
                i = find(i + 1, {"}"});
            } else if (word(i) == "{" && depth++ == 0) {
                markResults(i);
            } else if (word(i) == "}") {
                --depth;
            }
        }
        return omwfx::applyEdits(mBlock.value, mEdits);
    }

private:
    [[nodiscard]] std::string_view word(std::size_t index) const {
        return index < mCode.size() ? mCode[index].text : std::string_view();
    }

    [[nodiscard]] bool isInFragmentMain() const { return mIsFragment && word(mOutermost + 1) == "main"; }

    /// The next of `words` outside brackets, or the end.
    [[nodiscard]] std::size_t find(std::size_t index, std::initializer_list<std::string_view> words) const {
        for (int depth = 0; index < mCode.size() && (depth > 0 || !isOneOf(word(index), words)); ++index)
            depth += int(isOneOf(word(index), {"(", "[", "{"})) - int(isOneOf(word(index), {")", "]", "}"}));
        return index;
    }

    /// Returns the uniform's name. It is declared just before the function, where the type is known.
    std::string addMarker(std::string_view type, const GlslToken& place, std::string message) {
        const std::size_t offset = mBlock.offset + place.offset;
        std::string uniform = fmt::format("_omw_unset{}", offset);
        mEdits.push_back({mCode[mOutermost].offset, 0, fmt::format("uniform {} {}; ", type, uniform)});
        mMarkers.push_back({uniform, offset, std::move(message)});
        return uniform;
    }

    std::string addMarker(std::string_view type, const GlslToken& name) {
        return addMarker(type, name,
                         fmt::format("'{}' can be read before it is set, which draws differently on each driver; give "
                                     "it a first value",
                                     name.text));
    }

    /// A type and then names, with no qualifier. The type may be a struct or a macro, so it is any word but these.
    void markDeclaration(std::size_t type) {
        if (!isWord(word(type)) || isOneOf(word(type), {"return", "else", "do", "invariant", "precision"}) ||
            mLocalTypes.contains(word(type)))
            return;
        for (std::size_t name = type + 1; isWord(word(name)) && isOneOf(word(name + 1), {";", ",", "=", "["});) {
            if (isOneOf(word(name + 1), {";", ","}))
                mEdits.push_back({mCode[name].end(), 0, " = " + addMarker(word(type), mCode[name])});
            name = find(name, {",", ";"});
            if (word(name++) != ",")
                break;
        }
    }

    /// A function's out parameters, and the colour that main writes, start without a value too.
    void markResults(std::size_t body) {
        const auto setFirst = [&](std::string_view variable, const std::string& uniform) {
            mEdits.push_back({mCode[body].end(), 0, fmt::format(" {} = {};", variable, uniform)});
        };
        for (std::size_t i = mOutermost; i < body; ++i)
            if (word(i) == "out" && isOneOf(word(i + 3), {",", ")"}))
                setFirst(word(i + 2), addMarker(word(i + 1), mCode[i + 2]));
        // Red is the one channel that every target has.
        if (isInFragmentMain())
            setFirst("omw_FragColor.r",
                     addMarker("float", mCode[mOutermost + 1],
                               "omw_FragColor can be read before it is set, or left unset, which draws differently on "
                               "each driver; set it first"));
    }

    const omwfx::Text& mBlock;
    bool mIsFragment;
    std::vector<Marker>& mMarkers;
    std::vector<GlslToken> mCode; ///< Without preprocessor lines.
    std::size_t mOutermost = 0;   ///< Where the function or the global declaration at hand starts.
    std::set<std::string_view> mLocalTypes;
    std::vector<omwfx::TextEdit> mEdits;
};

/// The markers that a linked program has kept. A struct's members are uniforms of their own, under its name.
std::set<std::string> keptUniforms(const Program& program) {
    GLint count = 0;
    glGetProgramiv(program.name(), GL_ACTIVE_UNIFORMS, &count);
    std::set<std::string> names;
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 64> name{};
        glGetActiveUniformName(program.name(), index, name.size(), nullptr, name.data());
        names.emplace(name.data(), omwfx::wordEnd(name.data(), 0));
    }
    return names;
}

} // namespace

std::vector<omwfx::Diagnostic> findUnsetReads(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                              const omwfx::Variant& variant, ProgramCache& programs) try {
    omwfx::Technique marked = technique;
    omwfx::Pass& markedPass = marked.passes.at(pass.name.value);
    std::vector<Marker> markers;
    for (std::optional<omwfx::Text>* block : {&marked.shared, &markedPass.vertex, &markedPass.fragment})
        if (*block)
            (*block)->value = BlockMarker(**block, block == &markedPass.fragment, markers).markedText();

    const omwfx::PassGlsl glsl = programs.shortestGlsl(marked, markedPass, variant);
    const std::set<std::string> kept = keptUniforms(Program(glsl.vertex.text, glsl.fragment.text));
    std::vector<omwfx::Diagnostic> found;
    for (const Marker& marker : markers)
        if (kept.contains(marker.uniform))
            found.push_back(technique.source.diagnose(marker.offset, marker.message));
    return found;
} catch (const GlslError&) {
    return {};
}

} // namespace harness
