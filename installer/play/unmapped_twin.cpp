#include "installer/play/unmapped_twin.hpp"

#include <set>

namespace installer {
namespace {

/// What it links to is linked already, through the shader that it is a twin of.
std::string withIncludesAndNoLinks(const ShaderSource& source, ShaderSources& sources, std::size_t depth) {
    if (depth > sources.size())
        refuse(source, "includes itself");
    std::map<std::size_t, omwfx::TextEdit> edits;
    for (const auto& [begin, end, file] : namedFiles(source, "#include", sources))
        edits[begin] = {begin, end - begin, "\n" + withIncludesAndNoLinks(*file, sources, depth + 1) + "\n"};
    for (const NamedFile& link : namedFiles(source, "@link", sources))
        edits[link.begin] = {link.begin, std::min(source.text.find('\n', link.end), source.text.size()) - link.begin};
    std::vector<omwfx::TextEdit> list;
    list.reserve(edits.size());
    for (auto& [begin, edit] : edits)
        list.push_back(std::move(edit));
    return omwfx::applyEdits(source.text, list);
}

bool definesFunction(const omwfx::GlslTokens& tokens, std::size_t name) {
    static const std::set<std::string_view> keywords{"if", "for", "while", "switch", "layout", "return", "else"};
    if (tokens[name + 1].text != "(" || !tokens[name].isWord() || !tokens[name - 1].isWord() ||
        tokens[name - 1].directive != 0 || keywords.contains(tokens[name].text) ||
        keywords.contains(tokens[name - 1].text))
        return false;
    const std::vector<std::size_t> bounds = tokens.argumentBounds(name + 1);
    if (bounds.empty())
        return false;
    std::size_t next = bounds.back() + 1;
    while (tokens[next].directive != 0)
        ++next;
    // A word begins the same function's other heading, after an #else.
    return tokens[next].text == "{" || tokens[next].isWord();
}

/// The names that two linked shaders may not both define.
std::set<std::string_view> definedNames(const omwfx::GlslTokens& tokens) {
    std::set<std::string_view> names;
    int depth = 0;
    bool isUniform = false;
    std::string_view declared;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view text = tokens[index].text;
        if (tokens[index].directive != 0)
            continue;
        if (definesFunction(tokens, index)) {
            names.insert(text);
            depth = 0; // Branches of an #if may have left brackets unpaired.
        }
        if (text == "{" || text == "(" || text == "[")
            ++depth;
        else if (text == "}" || text == ")" || text == "]")
            --depth;
        else if (text == "uniform" || text == ";")
            isUniform = text == "uniform";
        else if (depth == 0 && text == "=" && !isUniform)
            names.insert(declared);
        else if (depth == 0 && tokens[index].isWord())
            declared = text;
    }
    return names;
}

} // namespace

std::string unmappedTwin(const ShaderSource& root, ShaderSources& sources) {
    const std::string text = withIncludesAndNoLinks(root, sources, 0);
    const omwfx::GlslTokens tokens(text);
    const std::set<std::string_view> names = definedNames(tokens);
    std::vector<omwfx::TextEdit> edits;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view before = tokens[index - 1].text;
        if (tokens.match(index, {"@", "specularMap"}))
            edits.push_back({tokens[index].offset, tokens[index + 1].end() - tokens[index].offset, "0"});
        else if (names.contains(tokens[index].text) && before != "." && before != "@")
            edits.push_back({tokens[index].offset, 0, "mirrorwindUnmapped_"});
    }
    return omwfx::applyEdits(text, edits) + "\n";
}

} // namespace installer
