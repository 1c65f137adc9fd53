#include "harness/bench/timing.hpp"
#include "harness/capture/capture.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

/// A GPU's times are short, and the processor's say nothing about them.
Table fitToDevice(Table table, const GlContext& context) {
    if (!context.isGpu())
        return table;
    for (auto index = std::ssize(table.columns); index-- > 0;) {
        table.columns[index].decimals =
            std::max(table.columns[index].decimals, table.columns[index].name.ends_with("MB") ? 1 : 3);
        if (!table.columns[index].name.starts_with("CPU"))
            continue;
        table.columns.erase(table.columns.begin() + index);
        for (std::vector<Table::Cell>& row : table.rows)
            row.erase(row.begin() + index);
    }
    return table;
}

struct CostTables {
    bool onGpu = false;
    Table passes{"passes",
                 fmt::format("{} milliseconds of each pass", onGpu ? "GPU" : "CPU"),
                 {{"view"}, {"scene"}, {"normals"}}};
    Table costs{"cost",
                "Time a frame, and cost as a share of the baseline's in the same scene",
                {{"view"}, {"scene"}, {"normals"}, {"ms", 1}, {"baseline ms", 1}, {"cost", 3}, {"CPU cost", 3}}};

    void addCost(std::vector<Table::Cell> row, const PassTime& time, const PassTime& baseline) {
        row.insert(row.end(), {time.milliseconds, baseline.milliseconds, time.milliseconds / baseline.milliseconds,
                               time.cpuMilliseconds / baseline.cpuMilliseconds});
        costs.rows.push_back(row);
    }

    void add(std::vector<Table::Cell> row, const Timing& timing, const Timing& baseline) {
        addCost(row, timing.total, baseline.total);
        for (const PassTime& pass : timing.passes) {
            if (passes.rows.empty())
                passes.columns.push_back({pass.pass, onGpu ? 3 : 1});
            row.emplace_back(onGpu ? pass.milliseconds : pass.cpuMilliseconds);
        }
        row.resize(passes.columns.size(), NAN);
        passes.rows.push_back(row);
    }
};

void addCosts(Workshop& workshop, NormalFormat normals, CostTables& tables) {
    const auto shotOf = [&](const std::string& scene) { return workshop.shot(scene, normals, 1280, 720); };
    const std::unique_ptr<Chain> baseline = workshop.chain(shotOf({}), Subject::Baseline);
    const std::unique_ptr<Chain> mirror = workshop.chain(shotOf({}), Subject::MirrorView);
    const std::unique_ptr<Chain> picture = workshop.chain(shotOf({}), Subject::FinalPicture);
    const auto row = [&](Subject subject, const std::string& label) {
        return std::vector<Table::Cell>{nameOf(subject), label, nameOf(normals)};
    };

    for (auto [meanLabel, scenes] : workshop.mirrorScenes()) {
        std::erase_if(scenes, isCapture);
        std::array<PassTime, 2> means;
        for (const std::string& scene : scenes) {
            const std::vector<Timing> timings =
                timeChains(workshop, shotOf(scene), {baseline.get(), mirror.get(), picture.get()});
            tables.add(row(Subject::MirrorView, labelOf(scene)), timings[1], timings[0]);
            tables.add(row(Subject::FinalPicture, labelOf(scene)), timings[2], timings[0]);
            for (const int chain : {0, 1})
                for (const auto clock : {&PassTime::milliseconds, &PassTime::cpuMilliseconds})
                    means[chain].*clock += timings[chain].total.*clock / scenes.size();
        }
        if (scenes.size() > 1)
            tables.addCost(row(Subject::MirrorView, meanLabel), means[1], means[0]);
    }
    if (!workshop.options.scenes.empty())
        return;

    // Nothing reflects in a dry street.
    for (const Weather weather : {Weather::Rain, Weather::Clear}) {
        Shot shot = shotOf("street");
        shot.conditions.weather = weather;
        const std::vector<Timing> timings = timeChains(workshop, shot, {baseline.get(), picture.get()});
        tables.add(row(Subject::FinalPicture, weather == Weather::Rain ? "street, rain" : "street, dry"), timings[1],
                   timings[0]);
    }
}

/// A capture brings its own normals and omw block, and so needs chains of its own.
void addCaptureCosts(Workshop& workshop, const std::string& scene, CostTables& tables) {
    const Shot shot = workshop.shot(scene, workshop.options.shot.normals, 0, 0);
    const std::unique_ptr<Chain> baseline = workshop.chain(shot, Subject::Baseline);
    for (const Subject subject : {Subject::MirrorView, Subject::FinalPicture}) {
        const std::unique_ptr<Chain> chain = workshop.chain(shot, subject);
        const std::vector<Timing> timings = timeChains(workshop, shot, {baseline.get(), chain.get()});
        tables.add({nameOf(subject), labelOf(scene), nameOf(shot.normals)}, timings[1], timings[0]);
    }
}

} // namespace

std::vector<Table> measureCost(Workshop& workshop) {
    CostTables tables{workshop.context.isGpu()};
    for (const std::string& scene : workshop.options.scenes)
        if (isCapture(scene))
            addCaptureCosts(workshop, scene, tables);
    for (const NormalFormat normals : workshop.options.normals)
        addCosts(workshop, normals, tables);
    return {tables.passes, fitToDevice(tables.costs, workshop.context)};
}

std::vector<Table> measureScaling(Workshop& workshop) {
    Table table{"scaling",
                "The final picture at each size",
                {{"scene"}, {"size"}, {"ms", 1}, {"CPU ms", 1}, {"CPU ms a megapixel", 1}, {"targets MB", 1}}};
    for (const std::string& scene : workshop.scenesOr({"hall"})) {
        for (const int height : {720, 1080, 1440, 2160}) {
            Shot shot = workshop.shot(scene, workshop.options.normals.front(), 0, 0);
            shot.width = height * 16 / 9;
            shot.height = height;
            const std::unique_ptr<Chain> chain = workshop.chain(shot, Subject::FinalPicture);
            const PassTime time = timeChains(workshop, shot, {chain.get()}).front().total;
            table.rows.push_back({labelOf(scene), fmt::format("{}x{}", shot.width, height), time.milliseconds,
                                  time.cpuMilliseconds, time.cpuMilliseconds * 1e6 / (shot.width * height),
                                  chain->targetBytes() / 1e6});
        }
    }
    return {fitToDevice(table, workshop.context)};
}

std::vector<Table> measureChain(Workshop& workshop) {
    Table table{"chain", "Time of each pass", {{"scene"}, {"technique"}, {"pass"}, {"ms", 2}, {"CPU ms", 2}}};
    for (const std::string& scene : workshop.scenesOr({"hall"})) {
        const Shot shot = workshop.shot(scene, workshop.options.shot.normals, 1280, 720);
        const std::unique_ptr<Chain> chain = workshop.chain(shot);
        Timing timing = timeChains(workshop, shot, {chain.get()}).front();
        for (const std::string& warning : chain->warnings())
            fmt::print(stderr, "{}\n", warning);
        timing.passes.push_back(timing.total);
        for (const PassTime& pass : timing.passes)
            table.rows.push_back({labelOf(scene), pass.technique, pass.pass, pass.milliseconds, pass.cpuMilliseconds});
    }
    return {fitToDevice(table, workshop.context)};
}

} // namespace harness
