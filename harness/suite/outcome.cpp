#include "harness/suite/outcome.hpp"

#include <nlohmann/json.hpp>

namespace harness {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Figure, name, unit, meaning, value, limit, atLeast)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, verdict, summary, fault, figures, warnings, driver, mark)

void Outcome::fail(std::string finding, std::string_view cause) {
    verdict = Verdict::Failed;
    summary = std::move(finding);
    fault = cause;
}

Message toMessage(Outcome outcome) {
    Message message{nlohmann::json(outcome).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
    for (std::string* png : outcome.pngs())
        message.push_back(std::move(*png));
    for (TargetPicture& target : outcome.targets)
        message.insert(message.end(), {std::move(target.caption), std::move(target.png)});
    return message;
}

Outcome toOutcome(JobResult result) {
    Outcome outcome;
    if (result.death.empty()) {
        auto part = result.message.begin();
        nlohmann::json::parse(*part).get_to(outcome);
        for (std::string* png : outcome.pngs())
            *png = std::move(*++part);
        for (++part; part != result.message.end(); part += 2)
            outcome.targets.push_back({std::move(part[0]), std::move(part[1])});
    } else {
        outcome.fail(result.death, "it hung or crashed the driver. If it is only slow, raise --timeout");
    }
    outcome.seconds = result.seconds;
    return outcome;
}

} // namespace harness
