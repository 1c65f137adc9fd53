#include "harness/cli/shot_arguments.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace harness {

ShotArguments addShotOptions(CLI::App& command, std::initializer_list<std::string_view> names) {
    ShotArguments arguments;
    for (const ShotOption& option : shotOptions()) {
        const bool all = names.size() == 0;
        if (!all && std::find(names.begin(), names.end(), option.name) == names.end())
            continue;
        CLI::Option* added = command.add_option(fmt::format("--{}", option.name))
                                 ->description(std::string(option.help))
                                 ->option_text(std::string(option.placeholder))
                                 ->take_all();
        if (all)
            added->group(std::string(option.group));
        arguments.emplace_back(&option, added);
    }
    return arguments;
}

void applyShotOptions(const ShotArguments& arguments, Shot& shot) {
    for (const auto& [option, given] : arguments) {
        try {
            for (const std::string& text : given->results())
                option->apply(shot, {text});
        } catch (const std::invalid_argument& error) {
            throw std::runtime_error(fmt::format("--{}: {}", option->name, error.what()));
        }
    }
}

std::set<std::string> givenNames(const ShotArguments& arguments) {
    std::set<std::string> names;
    for (const auto& [option, given] : arguments)
        if (given->count() > 0)
            names.emplace(option->name);
    return names;
}

} // namespace harness
