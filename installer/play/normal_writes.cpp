#include "installer/play/normal_writes.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <stdexcept>

namespace installer {
namespace {

using omwfx::GlslTokens;
using Unit = std::vector<const GlslTokens*>;

/// Whether the token at `index` is the whole of a macro's body, as `value` is in "#define NAME value".
bool isMacroBody(const GlslTokens& tokens, std::size_t index) {
    return tokens.match(index - 3, {"#", "define"}) && tokens[index + 1].directive != tokens[index].directive;
}

/// The digits that `name` stands for: itself, or its one value as a macro or a constant. Otherwise empty.
std::string_view integerValue(std::string_view name, const Unit& unit) {
    std::set<std::string_view> values;
    for (const GlslTokens* tokens : unit)
        for (std::size_t index = 0; index < tokens->size(); ++index) {
            if (tokens->match(index, {"#", "define", name}))
                values.insert(isMacroBody(*tokens, index + 3) ? (*tokens)[index + 3].text : "");
            else if (tokens->match(index, {"int", name}))
                values.insert(tokens->match(index - 1, {"const", "int", name, "=", (*tokens)[index + 3].text, ";"})
                                  ? (*tokens)[index + 3].text
                                  : "");
        }
    const std::string_view value = values.empty() ? name : values.size() == 1 ? *values.begin() : "";
    return std::ranges::all_of(value, [](unsigned char digit) { return std::isdigit(digit) != 0; }) ? value : "";
}

bool isNormalsIndex(std::string_view index, const Unit& unit) {
    const bool isLiteral = index == "0" || index == "1";
    const std::string_view digits = isLiteral ? index : integerValue(index, unit);
    if (digits.empty())
        throw std::runtime_error("writes an output whose number is not fixed");
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size())) == "1";
}

/// gl_FragData, and macros that stand for the whole of it.
std::set<std::string_view> arrayNames(const Unit& unit) {
    std::set<std::string_view> names{"gl_FragData"};
    for (std::size_t known = 0; known != names.size();) {
        known = names.size();
        for (const GlslTokens* tokens : unit)
            for (std::size_t index = 0; index < tokens->size(); ++index)
                if ((*tokens)[index].directive != 0 && isMacroBody(*tokens, index) &&
                    names.contains((*tokens)[index].text))
                    names.insert((*tokens)[index - 1].text);
    }
    return names;
}

struct Output {
    std::size_t index = 0;
    std::string_view name;
    std::string_view location; ///< Empty if it is not given.
    bool isArray = false;
};

/// From GLSL 1.30 on, a shader may declare its own.
std::vector<Output> declaredOutputs(const GlslTokens& file) {
    std::vector<Output> outputs;
    for (std::size_t index = 0; index < file.size(); ++index) {
        if (file[index].text != "out")
            continue;
        const std::size_t type = file[index + 1].text.ends_with('p') ? index + 2 : index + 1; // After highp or lowp.
        const std::string_view before = file[index - 1].text;
        const bool isParameter = before == "(" || before == ",";
        const std::string_view location = file[index - 2].text;
        if (!isParameter && file[type].text.starts_with("vec"))
            outputs.push_back({index, file[type + 1].text,
                               file.match(index - 4, {"location", "=", location, ")"}) ? location : "",
                               file[type + 2].text != ";"});
    }
    return outputs;
}

/// A directive may be put here. It may not among a macro's arguments, or inside another directive.
std::size_t statementStart(const GlslTokens& tokens, std::size_t index) {
    const int directive = tokens[index].directive;
    const auto endsStatement = [](std::string_view text) { return text == ";" || text == "{" || text == "}"; };
    while (index > 0 && tokens[index - 1].directive == directive &&
           (directive != 0 || !endsStatement(tokens[index - 1].text)))
        --index;
    return tokens[index].offset;
}

} // namespace

std::vector<NormalWrite> findNormalWrites(const GlslTokens& file, const Unit& unit) {
    const std::set<std::string_view> arrays = arrayNames(unit);
    std::vector<NormalWrite> writes;
    for (std::size_t index = 0; index < file.size(); ++index) {
        if (arrays.contains(file[index].text) && !isMacroBody(file, index) && !isMacroBody(file, index + 1)) {
            const std::string_view number = file.match(index + 1, {"["}) && file.match(index + 3, {"]"})
                                                ? file[index + 2].text
                                                : std::string_view("?");
            if (isNormalsIndex(number, unit))
                writes.push_back({statementStart(file, index), "gl_FragData[1]"});
        }
    }
    for (const Output& output : declaredOutputs(file)) {
        // The only output of a shader is its colour. Among several, the driver picks the numbers that are not given.
        const auto isOther = [&](const Output& other) { return other.name != output.name; };
        const auto hasOther = [&](const GlslTokens* tokens) {
            return std::ranges::any_of(declaredOutputs(*tokens), isOther);
        };
        if (output.isArray || (output.location.empty() && std::ranges::any_of(unit, hasOther)))
            throw std::runtime_error("declares outputs without saying which is which");
        if (!output.location.empty() && isNormalsIndex(output.location, unit))
            writes.push_back({statementStart(file, output.index), std::string(output.name)});
    }
    return writes;
}

} // namespace installer
