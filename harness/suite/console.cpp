#include "harness/suite/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace harness {

Console::Console(std::span<const Case> cases) : mCount(cases.size()) {
    for (const Case& each : cases)
        mNameWidth = std::max(mNameWidth, std::min<std::size_t>(each.name.size(), 40));
    const auto variable = [](const char* name) -> std::string_view {
        const char* value = std::getenv(name);
        return value == nullptr ? "" : value;
    };
    mColour = isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

void Console::line(Tone tone, std::string_view word, const std::string& name, const Outcome& outcome) {
    std::string text = outcome.summary;
    if (text.find('\n') != std::string::npos)
        if (const auto [first, added] = mFirstWith.emplace(text, name); !added)
            text = "the same error as " + first->second;
    fmt::print("[{:>{}}/{}] {} {:<{}}  {}\n", ++mDone, fmt::formatted_size("{}", mCount), mCount,
               paint(tone, fmt::format("{:<7}", word)), name, mNameWidth, text);
    for (const std::string& warning : outcome.warnings)
        if (mWarnings.insert(warning).second)
            fmt::print("{}\n", warning);
    std::fflush(stdout);
    if (!outcome.driver.empty())
        mDriver = outcome.driver;
}

void Console::total(Tone tone, std::string_view text) const {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - mStart;
    fmt::print("\n{} ({:.1f} s{}{})\n", paint(tone, text), elapsed.count(), mDriver.empty() ? "" : " on ", mDriver);
}

std::string Console::paint(Tone tone, std::string_view text) const {
    const int colour = tone == Tone::Good ? 32 : tone == Tone::Notable ? 33 : 31;
    return mColour ? fmt::format("\033[1;{}m{}\033[0m", colour, text) : std::string(text);
}

} // namespace harness
