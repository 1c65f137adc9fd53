#include "harness/suite/outcome.hpp"

#include <nlohmann/json.hpp>

namespace harness {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Figure, name, value, limit, atLeast)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, verdict, summary, figures, warnings, driver, mark)

Message toMessage(Outcome outcome) {
    return {nlohmann::json(outcome).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
            std::move(outcome.reference), std::move(outcome.picture), std::move(outcome.heatMap)};
}

Outcome toOutcome(JobResult result) {
    Outcome outcome{Verdict::Failed, result.death};
    if (result.death.empty()) {
        nlohmann::json::parse(result.message[0]).get_to(outcome);
        outcome.reference = std::move(result.message[1]);
        outcome.picture = std::move(result.message[2]);
        outcome.heatMap = std::move(result.message[3]);
    }
    outcome.seconds = result.seconds;
    return outcome;
}

} // namespace harness
