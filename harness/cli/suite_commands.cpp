#include "harness/cli/commands.hpp"
#include "harness/cli/shot_arguments.hpp"
#include "harness/coverage/init.hpp"
#include "harness/coverage/untested.hpp"
#include "harness/gl/device.hpp"
#include "harness/report/report.hpp"
#include "harness/suite/run.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

struct SuiteArguments {
    std::string file = defaultSuiteFile.string();
    std::vector<std::string> globs;
    std::string shard;
    WorkerLimits limits;
    ShotArguments shot;
};

void addLimits(CLI::App& command, WorkerLimits& limits) {
    command.add_option("-j,--jobs", limits.processes, "Cases to draw at once (one a core)")
        ->check(CLI::Range(1, 256))
        ->option_text("N");
    command.add_option("--timeout", limits.seconds, "After this long a case has hung (120)")
        ->check(CLI::Range(0.01, 1e6))
        ->option_text("SECONDS");
}

std::shared_ptr<SuiteArguments> addSuiteArguments(CLI::App& command) {
    auto arguments = std::make_shared<SuiteArguments>();
    command.add_option("SUITE", arguments->file, "The suite file (reference-images/suite.toml)")->option_text(" ");
    command.add_option("--filter", arguments->globs, "Only the cases that match; may be repeated")
        ->allow_extra_args(false)
        ->option_text("GLOB");
    command.add_option("--shard", arguments->shard, "Only the Ith of every N cases, from 1")->option_text("I/N");
    arguments->shot = addShotOptions(command, {"data", "normals", "engine", "codec"});
    addLimits(command, arguments->limits);
    return arguments;
}

std::vector<Case> casesFor(const Suite& suite, const SuiteArguments& arguments) {
    std::vector<Case> cases = selectCases(suite, arguments.globs, arguments.shard);
    for (Case& each : cases)
        applyShotOptions(arguments.shot, each.shot);
    return cases;
}

Invocation invocationOf(const Suite& suite, const SuiteArguments& arguments) {
    Invocation run{suite.file, {}, arguments.globs, arguments.shard};
    for (const auto& [option, given] : arguments.shot)
        for (const std::string& value : given->results())
            run.options.emplace_back(option->name, value);
    if (arguments.limits.seconds != WorkerLimits().seconds)
        run.options.emplace_back("timeout", fmt::format("{}", arguments.limits.seconds));
    if (const char* device = std::getenv(deviceVariable))
        run.options.emplace_back("device", device);
    return run;
}

int testWithReport(const Invocation& run, const std::vector<Case>& cases, const WorkerLimits& limits,
                   const std::string& directory) {
    Report report(directory, run);
    const int status = testCases(run, cases, limits, [&](std::size_t index, Outcome outcome) {
        report.add(index, cases[index], std::move(outcome));
    });
    fmt::print("Report: {}\n", std::filesystem::absolute(report.write()).string());
    return status;
}

} // namespace

void addTestCommand(CLI::App& app, int& status) {
    CLI::App* command = app.add_subcommand("test", "Draw a suite's cases and compare them with their references");
    const auto arguments = addSuiteArguments(*command);
    const CLI::Option* report = command->add_option("--report")
                                    ->description("Write index.html and junit.xml there")
                                    ->option_text("DIR")
                                    ->take_last();
    const CLI::Option* list = command->add_flag("--list")->description("Only print the cases' names");
    command->footer("--data adds to each case's directories, and the other options replace what it says.\n\n"
                    "Examples:\n"
                    "  omwfx-harness test --report build/report\n"
                    "  omwfx-harness test --filter 'hall*' --engine 0.49\n"
                    "  omwfx-harness test --shard 2/4");
    command->callback([=, &status] {
        const Suite suite = loadSuite(arguments->file);
        const std::vector<Case> cases = casesFor(suite, *arguments);
        const Invocation run = invocationOf(suite, *arguments);
        if (*list) {
            for (const Case& each : cases)
                fmt::print("{}\n", each.name);
        } else if (*report) {
            status = testWithReport(run, cases, arguments->limits, report->as<std::string>());
        } else if (status = testCases(run, cases, arguments->limits); status == 1) {
            fmt::print("To see the pictures, add --report DIR.\n");
        }
        if (!*list && arguments->globs.empty())
            nameUntestedTechniques(suite);
    });
}

void addUpdateCommand(CLI::App& app, int& status) {
    CLI::App* command = app.add_subcommand("update", "Replace the references that a suite's cases no longer match");
    const auto arguments = addSuiteArguments(*command);
    const CLI::Option* exact =
        command->add_flag("--exact")->description("Also replace those that pass but are not identical");
    const CLI::Option* banding =
        command->add_flag("--accept-banding")->description("Also replace those that the new picture bands against");
    command->footer("If any case bands, writes NaN, has a bad texture or does not run, no reference is replaced.\n\n"
                    "Examples:\n"
                    "  omwfx-harness update\n"
                    "  omwfx-harness update --filter 'lake*'");
    command->callback([=, &status] {
        const Suite suite = loadSuite(arguments->file);
        status = updateReferences(invocationOf(suite, *arguments), casesFor(suite, *arguments), arguments->limits,
                                  {.exactly = exact->count() > 0, .acceptBanding = banding->count() > 0});
        for (const std::filesystem::path& orphan : findOrphans(suite))
            fmt::print("orphan: no case uses {}, so it can be deleted\n", orphan.string());
    });
}

void addInitCommand(CLI::App& app, int& status) {
    CLI::App* command =
        app.add_subcommand("init", "Find cases for the techniques under a directory, and write a CI workflow");
    const CLI::Option* pack =
        command->add_option("DIR")->description("Holds shaders/*.omwfx, at any depth")->required();
    const auto source = std::make_shared<HarnessSource>(ownSource());
    command->add_option("--repository", source->repository, "Where CI clones Mirrorwind (where this copy came from)")
        ->option_text("URL");
    command->add_option("--revision", source->revision, "The commit or tag that CI builds (this copy's)")
        ->option_text("REV");
    const auto seconds = std::make_shared<double>(10);
    command->add_option("--seconds", *seconds, "The time to search each technique for (10)")
        ->check(CLI::Range(0.01, 1e6))
        ->option_text("N");
    const auto limits = std::make_shared<WorkerLimits>();
    addLimits(*command, *limits);
    command->footer(
        "Writes reference-images/suite.toml under the working directory, and .github/workflows/shaders.yml\n"
        "at the top of the git repository. Run again, it adds cases for new techniques and settings.\n\n"
        "Example:\n"
        "  omwfx-harness init . && omwfx-harness update && omwfx-harness test");
    command->callback([=, &status] { status = initSuite(pack->as<std::string>(), *source, *seconds, *limits); });
}

} // namespace harness
