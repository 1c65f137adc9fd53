#pragma once

#include "harness/render/render.hpp"
#include "harness/suite/outcome.hpp"
#include "harness/suite/suite.hpp"

namespace harness {

/// Which PNGs an outcome carries.
enum class Pictures {
    None,
    ForReport, ///< The reference, the picture, the exact frame, the heat map, and a failure's targets.
    ForUpdate, ///< The picture, compressed for keeping, if it is not the reference.
};

/// Draws the case and compares it with its reference, which it never writes. `newReference`, unless empty, is a PNG
/// that stands in for that file. Throws as Renderer::render does.
Outcome judge(Renderer& renderer, const Case& subject, Pictures pictures, std::string newReference = {});

std::string describe(const BadValue& bad);

using Task = std::function<Outcome(Renderer& renderer, std::size_t index)>;
using Listener = std::function<void(std::size_t index, Outcome outcome)>;

/// Runs tasks in worker processes, each with a renderer of its own. What a task throws becomes its outcome.
/// Throws std::runtime_error if there is no driver.
void runTasks(std::size_t count, const WorkerLimits& limits, const Task& task, const Listener& listener);

} // namespace harness
