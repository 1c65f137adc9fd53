#include "harness/bench/workshop.hpp"
#include "harness/capture/capture.hpp"
#include "omwfx/error.hpp"
#include "omwfx/text.hpp"

#include <algorithm>

namespace harness {
namespace {

struct Measure {
    const char* name;
    std::vector<Table> (*run)(Workshop&);
};

constexpr std::array measures{Measure{"quality", measureQuality}, Measure{"cost", measureCost},
                              Measure{"motion", measureMotion},   Measure{"gloss", measureGloss},
                              Measure{"memory", measureMemory},   Measure{"scaling", measureScaling}};

} // namespace

std::vector<std::string> measureNames() {
    std::vector<std::string> names(measures.size());
    std::ranges::transform(measures, names.begin(), &Measure::name);
    return names;
}

std::string runBench(const BenchOptions& options, const std::function<void(const std::string&)>& show) {
    const bool ownChain = !options.shot.chain.techniques.empty();
    for (const Setting& setting : options.shot.chain.settings)
        if (!ownChain && !omwfx::equalIgnoringCase(setting.technique, "mirrorwind") &&
            !omwfx::equalIgnoringCase(setting.technique, "even_march"))
            throw std::runtime_error("a setting is for '" + setting.technique +
                                     "', but without --chain only mirrorwind and even_march run");
    const auto capture = std::ranges::find_if(options.scenes, isCapture);
    for (const std::string& measure : options.measures)
        if (!ownChain && capture != options.scenes.end() && measure != "cost")
            throw std::runtime_error(*capture + ": '" + measure +
                                     "' cannot be measured on a capture, which is one "
                                     "view at one size, with no geometry to trace. 'cost' and --chain can");

    Workshop workshop(options);
    show("On " + workshop.context.driver() + "\n");
    std::vector<Table> tables;
    const auto take = [&](std::vector<Table> (*run)(Workshop&)) {
        try {
            for (const Table& table : run(workshop))
                show(toText(tables.emplace_back(table)));
        } catch (const omwfx::TechniqueError& error) {
            throw omwfx::TechniqueError(workshop.forReader(error.what()));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(workshop.forReader(error.what()));
        }
    };
    if (ownChain)
        take(measureChain);
    for (const Measure& measure : measures)
        if (!ownChain && std::ranges::count(options.measures, measure.name) > 0)
            take(measure.run);
    return toJson(tables, workshop.context.driver());
}

} // namespace harness
