#include "harness/cli/shot_arguments.hpp"

#include "harness/suite/shot_options.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace harness {

void addShotOptions(CLI::App& command, std::initializer_list<std::string_view> names) {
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
    }
}

void applyShotOptions(const CLI::App& command, Shot& shot) {
    for (const ShotOption& option : shotOptions()) {
        const CLI::Option* given = command.get_option_no_throw(fmt::format("--{}", option.name));
        // A command may have an option of its own by the same name.
        if (given == nullptr || given->get_description() != option.help)
            continue;
        try {
            for (const std::string& text : given->results())
                option.apply(shot, {text});
        } catch (const std::invalid_argument& error) {
            throw std::runtime_error(fmt::format("--{}: {}", option.name, error.what()));
        }
    }
}

} // namespace harness
