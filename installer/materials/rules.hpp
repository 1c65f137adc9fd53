#pragma once

#include "installer/materials/material.hpp"
#include "installer/system/text.hpp"

#include <unordered_map>

namespace installer {

/// What textures are made of, by their names. rules.txt describes the lines. The last that matches wins.
class MaterialRules {
public:
    struct Verdict {
        Material material = Material::Unknown;
        std::string place; ///< "FILE:LINE" of a rule that the player or a mod has added. Otherwise empty.
    };

    /// The built-in rules, and then those of `files`. A line or a file that cannot be read is passed over.
    explicit MaterialRules(const std::vector<Path>& files = {});

    /// `name` may be in any case, and have folders and an extension.
    [[nodiscard]] const Verdict& judge(std::string_view name) const;
    /// What was passed over, each with its place.
    [[nodiscard]] const Words& problems() const { return mProblems; }

private:
    struct Rule {
        std::string pattern;
        std::string literal; ///< The longest run of plain characters.
        bool hasFolder = false;
        Verdict verdict;
    };

    void read(std::string_view text, const Path& file);
    void add(std::string pattern, Verdict verdict);

    /// Never empty, as the first stands for no match. The others are found in the three tables below.
    std::vector<Rule> mRules{1};
    std::unordered_map<std::string, std::size_t> mByWholeName;
    std::vector<std::vector<std::size_t>> mByLiteralStart;
    std::vector<std::size_t> mWithShortLiteral;
    Words mProblems;
};

} // namespace installer
