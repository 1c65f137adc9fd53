#include "harness/bench/timing.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

struct Case {
    std::string label;
    std::string scene;
    std::vector<Subject> subjects;
    std::optional<Weather> weather;
};

std::vector<Case> casesOf(const BenchOptions& options) {
    const std::vector both{Subject::MirrorView, Subject::FinalPicture};
    std::vector<Case> cases;
    for (const std::string& scene : options.scenes)
        cases.push_back({labelOf(scene), scene, both});
    if (!cases.empty())
        return cases;
    return {{"hall", "hall", both},
            {"rolling", "rolling", both},
            {"lake", "lake", both},
            {"street, rain", "street", {Subject::FinalPicture}, Weather::Rain},
            {"street, dry", "street", {Subject::FinalPicture}, Weather::Clear}};
}

std::vector<Table::Cell> costRow(const std::string& label, NormalFormat normals, Subject subject, const PassTime& time,
                                 const PassTime& baseline) {
    return {nameOf(subject),
            label,
            nameOf(normals),
            time.milliseconds,
            baseline.milliseconds,
            time.milliseconds / baseline.milliseconds,
            time.cpuMilliseconds / baseline.cpuMilliseconds};
}

void addPassRow(Table& table, std::vector<Table::Cell> row, const Timing& timing) {
    const bool isFirst = table.rows.empty();
    for (const PassTime& pass : timing.passes) {
        if (isFirst)
            table.columns.push_back({pass.pass, 1});
        row.emplace_back(pass.cpuMilliseconds);
    }
    row.resize(table.columns.size(), NAN);
    table.rows.push_back(row);
}

} // namespace

std::vector<Table> measureCost(Workshop& workshop) {
    Table costs{"cost",
                "Time a frame, and cost as a share of the baseline's in the same scene",
                {{"view"}, {"scene"}, {"normals"}, {"ms", 1}, {"baseline ms", 1}, {"cost", 3}, {"CPU cost", 3}}};
    Table passes{"passes", "CPU milliseconds of each pass", {{"view"}, {"scene"}, {"normals"}}};
    for (const NormalFormat normals : workshop.options.normals) {
        std::map<Subject, std::unique_ptr<Chain>> chains;
        for (const Subject subject : {Subject::Baseline, Subject::MirrorView, Subject::FinalPicture})
            chains[subject] = workshop.chain(workshop.shot({}, normals, 1280, 720), subject);

        std::vector<std::array<PassTime, 2>> mirrorAndBaseline;
        for (const Case& timed : casesOf(workshop.options)) {
            Shot shot = workshop.shot(timed.scene, normals, 1280, 720);
            if (timed.weather)
                shot.conditions.weather = timed.weather;
            std::vector<Chain*> running;
            for (const Subject subject : timed.subjects)
                running.push_back(chains[subject].get());
            running.push_back(chains[Subject::Baseline].get());

            const std::vector<Timing> timings = timeChains(workshop, shot, running);
            for (std::size_t index = 0; index < timed.subjects.size(); ++index) {
                const Subject subject = timed.subjects[index];
                costs.rows.push_back(
                    costRow(timed.label, normals, subject, timings[index].total, timings.back().total));
                addPassRow(passes, {nameOf(subject), timed.label, nameOf(normals)}, timings[index]);
                if (subject == Subject::MirrorView)
                    mirrorAndBaseline.push_back({timings[index].total, timings.back().total});
            }
        }

        std::array<PassTime, 2> means;
        for (const std::array<PassTime, 2>& pair : mirrorAndBaseline)
            for (const int which : {0, 1})
                for (const auto clock : {&PassTime::milliseconds, &PassTime::cpuMilliseconds})
                    means[which].*clock += pair[which].*clock / mirrorAndBaseline.size();
        if (mirrorAndBaseline.size() > 1)
            costs.rows.push_back(costRow("mean", normals, Subject::MirrorView, means[0], means[1]));
    }
    return {passes, costs};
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
    return {table};
}

std::vector<Table> measureChain(Workshop& workshop) {
    Table table{"chain", "Time of each pass", {{"scene"}, {"technique"}, {"pass"}, {"ms", 2}, {"CPU ms", 2}}};
    for (const std::string& scene : workshop.scenesOr({"hall"})) {
        const Shot shot = workshop.shot(scene, workshop.options.shot.normals, 1280, 720);
        const std::unique_ptr<Chain> chain = workshop.chain(shot);
        Timing timing = timeChains(workshop, shot, {chain.get()}).front();
        timing.passes.push_back(timing.total);
        for (const PassTime& pass : timing.passes)
            table.rows.push_back({labelOf(scene), pass.technique, pass.pass, pass.milliseconds, pass.cpuMilliseconds});
    }
    return {table};
}

} // namespace harness
