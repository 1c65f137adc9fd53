#include "harness/cli/commands.hpp"
#include "harness/image/png.hpp"
#include "harness/system/memory.hpp"
#include "omwfx/error.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace {

int run(int argc, char** argv) {
    using namespace harness;
    CLI::App app("Checks, renders and regression-tests OpenMW post-processing shaders, with no game, display or GPU.",
                 "omwfx-harness");
    app.set_version_flag("--version", "omwfx-harness " MIRRORWIND_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Examples:\n"
               "  omwfx-harness init .       start a suite for the shaders in this directory\n"
               "  omwfx-harness update       draw its references\n"
               "  omwfx-harness test         compare with them\n"
               "  omwfx-harness test --help  the options of one command\n\n"
               "Exit status: 0 good, 1 the shaders or images are at fault, 2 the command could not do its work.");
    int status = 0;
    addTestCommand(app, status);
    addUpdateCommand(app, status);
    addRenderCommand(app, status);
    addCheckCommand(app, status);
    addDiffCommand(app, status);
    addInitCommand(app, status);
    addEncodingsCommand(app, status);
    addBenchCommand(app, status);
    for (const char* command : {"render", "diff", "encodings"})
        app.get_subcommand(command)->get_option("--out")->check(refusalOfPngName);
    for (const char* command : {"test", "update", "render", "check", "init", "encodings", "bench"})
        addDeviceOption(*app.get_subcommand(command));

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (!app.get_subcommands().empty())
        return status;
    fmt::print(stderr, "{}", app.help());
    return 2;
}

int fail(const std::exception& error, int status) {
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", error.what());
    return status;
}

/// The driver crashes or aborts when it gets no memory. Any other crash goes on to the handler that was there.
template <int Signal>
void explainCrashes() {
    static struct sigaction previous;
    sigaction(Signal, nullptr, &previous);
    std::signal(Signal, [](int) {
        if (errno == ENOMEM || harness::isShortOfMemory()) {
            for (const char* text : {harness::OutOfMemory::message, "\n"})
                std::ignore = write(STDERR_FILENO, text, std::strlen(text));
            _exit(2);
        }
        sigaction(Signal, &previous, nullptr);
        std::raise(Signal);
    });
}

} // namespace

int main(int argc, char** argv) {
    std::set_new_handler([] { throw harness::OutOfMemory(); });
    explainCrashes<SIGSEGV>();
    explainCrashes<SIGABRT>();
    try {
        return run(argc, argv);
    } catch (const omwfx::TechniqueError& error) {
        return fail(error, 1);
    } catch (const std::system_error& error) {
        // This is how a thread fails to start when there is no room for its stack.
        const bool noStack = error.code() == std::errc::resource_unavailable_try_again && harness::isShortOfMemory();
        return noStack ? fail(harness::OutOfMemory(), 2) : fail(error, 2);
    } catch (const std::exception& error) {
        return fail(error, 2);
    }
}
