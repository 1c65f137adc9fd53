#pragma once

#include "harness/suite/invocation.hpp"
#include "harness/suite/outcome.hpp"

namespace harness {

/// What the reader of a failure can do next.
struct Advice {
    std::string reproduce; ///< A command.
    std::string refusal;   ///< Why a plain `update` would refuse it. Empty if it would not.
    std::string accept;    ///< The command that makes its picture the reference. Empty if there is none.
};

Advice adviceFor(const Invocation& run, const Case& subject, const Outcome& outcome);

/// Gathers a run's failures for the lines that end its output.
class Hints {
public:
    void add(const Case& subject, const Outcome& outcome);
    /// The commands that accept what can be accepted, and the reasons why the rest cannot be. Empty if all passed.
    [[nodiscard]] std::string text(const Invocation& run) const;

private:
    std::vector<std::string> mChanged;
    std::vector<std::string> mBanded;
    std::map<std::string, std::vector<std::string>> mRefused; ///< By the reason.
};

} // namespace harness
