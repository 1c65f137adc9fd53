#include "omwfx/glsl_names.hpp"

#include <algorithm>

namespace omwfx {
namespace {

bool isGlslType(std::string_view word) {
    constexpr std::string_view types[]{"void", "bool", "int", "uint", "float", "vec", "ivec", "uvec", "bvec", "mat"};
    const std::string_view stem = word.substr(0, word.find_first_of("234"));
    return word.starts_with("sampler") || std::ranges::find(types, stem) != std::end(types);
}

bool isLooseBody(const std::vector<std::string_view>& body) {
    int depth = 0;
    for (const std::string_view word : body) {
        depth += static_cast<int>(word == "(") - static_cast<int>(word == ")");
        if (depth < 0 || (depth == 0 && word == ","))
            return true;
    }
    return depth != 0;
}

} // namespace

GlslNames::GlslNames(const GlslTokens& tokens) {
    std::multimap<std::string_view, std::string_view> usedBy;
    std::vector<std::string_view> loose;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const GlslToken& token = tokens[index];
        const GlslToken& next = tokens[index + 1];
        if (token.isWord())
            words.insert(token.text);
        else if (token.text != "#")
            continue;
        joinsWords = joinsWords || tokens.match(index, {"#", "#"}) || next.continuesWord;
        if (next.isWord() && next.directive == token.directive && isGlslType(token.text))
            declared.insert(next.text);
        if (token.text == "sampler2D" || token.text == "sampler2DArray")
            samplerParameters.insert(next.text);
        if (!tokens.match(index, {"#", "define"}))
            continue;
        const GlslToken& name = tokens[index + 2];
        std::vector<std::string_view> body;
        for (std::size_t part = index + 3; tokens[part].directive == token.directive; ++part) {
            body.push_back(tokens[part].text);
            usedBy.emplace(tokens[part].text, name.text);
        }
        if (tokens[index + 3].offset == name.end())
            for (const std::size_t bound : tokens.argumentBounds(index + 3))
                if (tokens[bound].text != ")")
                    macroParameters.insert(tokens[bound + 1].text);
        if (isLooseBody(body))
            loose.push_back(name.text);
        macros.emplace(name.text, std::move(body));
    }
    while (!loose.empty()) {
        const std::string_view name = loose.back();
        loose.pop_back();
        if (looseMacros.insert(name).second)
            for (auto [user, end] = usedBy.equal_range(name); user != end; ++user)
                loose.push_back(user->second);
    }
}

bool GlslNames::mayJoin(std::string_view name) const {
    if (!joinsWords)
        return false;
    std::vector<bool> isReached(name.size() + 1);
    isReached[0] = true;
    for (std::size_t begin = 0; begin < name.size(); ++begin)
        for (std::size_t end = begin + 1; isReached[begin] && end <= name.size(); ++end)
            if (end - begin < name.size() && words.contains(name.substr(begin, end - begin)))
                isReached[end] = true;
    return isReached.back();
}

} // namespace omwfx
