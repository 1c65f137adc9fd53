#include "harness/cli/commands.hpp"
#include "harness/gl/context.hpp"
#include "harness/gl/device.hpp"
#include "harness/workers/workers.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

/// Asks in a process of its own, since a driver that is loaded here would not survive the forks to come.
std::string askDriver(const std::function<std::string()>& question) {
    JobResult answer;
    runInWorkers(
        1, {},
        [&](std::size_t) -> Message {
            try {
                return {question(), ""};
            } catch (const std::exception& error) {
                return {"", error.what()};
            }
        },
        [&](JobResult result) { answer = std::move(result); });
    if (!answer.death.empty() || !answer.message[1].empty())
        throw std::runtime_error(answer.death.empty() ? answer.message[1] : "the driver " + answer.death);
    return answer.message[0];
}

/// Returns its driver.
std::string chooseDevice(const std::string& choice) {
    setenv(deviceVariable, choice.c_str(), 1);
    return askDriver([] { return GlContext().driver(); });
}

void listDevices() {
    const int count = std::stoi(askDriver([] { return std::to_string(deviceCount()); }));
    for (int number = 0; number < count; ++number) {
        try {
            fmt::print("{}  {}\n", number, chooseDevice(std::to_string(number)));
        } catch (const std::runtime_error&) {
            fmt::print("{}  no working OpenGL driver\n", number);
        }
    }
}

} // namespace

void addDeviceOption(CLI::App& command) {
    const auto take = [](const std::string& given) {
        const std::string choice = omwfx::lowerCase(omwfx::trim(given));
        if (choice == "list") {
            listDevices();
            throw CLI::Success();
        }
        chooseDevice(choice);
    };
    command
        .add_option_function<std::string>("--device", take,
                                          "What draws: software, gpu, or a number from 'list' (software)")
        ->option_text("NAME|N|list")
        ->envname(deviceVariable);
}

} // namespace harness
