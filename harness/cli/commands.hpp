#pragma once

#include <CLI/CLI.hpp>

namespace harness {

// Each adds a subcommand whose callback does the work and sets the exit status: 0 good, 1 the shaders or images are
// at fault. One that cannot do its work throws.
void addTestCommand(CLI::App& app, int& status);
void addUpdateCommand(CLI::App& app, int& status);
void addRenderCommand(CLI::App& app, int& status);
void addCheckCommand(CLI::App& app, int& status);
void addDiffCommand(CLI::App& app, int& status);
void addInitCommand(CLI::App& app, int& status);
void addEncodingsCommand(CLI::App& app, int& status);
void addBenchCommand(CLI::App& app, int& status);

/// Gives a command --device, which chooses what it draws on, or lists the devices and ends it.
void addDeviceOption(CLI::App& command);

} // namespace harness
