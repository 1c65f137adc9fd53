#include "harness/report/report.hpp"

#include "embedded/report.hpp"
#include "harness/system/files.hpp"

#include <fmt/format.h>
#include <mustache.hpp>
#include <osgDB/ConvertBase64>

#include <algorithm>

namespace harness {
namespace {

namespace fs = std::filesystem;
using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;

/// Whatever stands in {{double braces}} stays text. XML has no way at all to write control characters.
std::string fill(std::string_view file, const data& values) {
    kainjow::mustache::mustache form{std::string(embedded::report::text(file))};
    form.set_custom_escape([](std::string text) {
        std::ranges::replace_if(
            text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, '?');
        return kainjow::mustache::html_escape(text);
    });
    return form.render(values);
}

/// For a {{#section}} that is left out with its text.
data unlessEmpty(const std::string& text) {
    return text.empty() ? data(false) : data(text);
}

object describe(const std::string& name, const Outcome& outcome, const Advice& advice) {
    list figures;
    for (const Figure& figure : outcome.figures)
        figures.emplace_back(object{{"figure", figure.name},
                                    {"value", figure.shown()},
                                    {"unit", figure.unit},
                                    {"meaning", figure.meaning},
                                    {"limit", figure.shownLimit()},
                                    {"over", figure.fails()}});
    return {{"name", name},
            {"verdict", outcome.status() == 0   ? "passed"
                        : outcome.status() == 1 ? "failure"
                                                : "error"},
            {"failed", outcome.status() != 0},
            {"headline", std::string(outcome.headline())},
            {"summary", outcome.summary},
            {"warnings", list(outcome.warnings.begin(), outcome.warnings.end())},
            {"seconds", fmt::format("{:.3f}", outcome.seconds)},
            {"figures", figures},
            {"hasFigures", !figures.empty()},
            {"reproduce", advice.reproduce},
            {"refusal", unlessEmpty(advice.refusal)},
            {"accept", unlessEmpty(advice.accept)}};
}

std::string inBase64(const std::string& png) {
    std::string base64;
    osgDB::Base64encoder().encode(png.data(), static_cast<int>(png.size()), base64);
    std::erase_if(base64, [](char letter) { return letter == '\n' || letter == '\0'; });
    return base64;
}

std::string article(const Case& subject, const Outcome& outcome, const Advice& advice) {
    object values = describe(subject.name, outcome, advice);
    values["place"] = subject.place;
    values["mark"] = fmt::to_string(fmt::join(outcome.mark, ","));
    const Shot& shot = subject.shot;
    values["film"] = fmt::format("{},{},{}", shot.film, shot.height, shot.frames - shot.film);
    std::string masks;
    for (const Area& mask : subject.strictness.masks)
        masks += fmt::format("{},{},{},{} ", mask.x, mask.y, mask.width, mask.height);
    values["masks"] = masks;
    list targets;
    for (const TargetPicture& target : outcome.targets)
        targets.emplace_back(object{{"caption", target.caption}, {"base64", inBase64(target.png)}});
    values["targets"] = targets;
    list pictures;
    for (const auto& [role, png] : {std::pair("reference", &outcome.reference), std::pair("result", &outcome.picture),
                                    std::pair("exact", &outcome.exact), std::pair("heat", &outcome.heatMap)}) {
        if (!png->empty())
            pictures.emplace_back(object{{"role", role}, {"base64", inBase64(*png)}});
    }
    values["pictures"] = pictures;
    return fill("page/case.html", values);
}

} // namespace

Report::Report(fs::path directory, Invocation run) : mDirectory(std::move(directory)), mRun(std::move(run)) {
    for (const char* name : {"index.html", "junit.xml"}) {
        writeFile(mDirectory / name, "");
        fs::remove(mDirectory / name);
    }
}

void Report::add(std::size_t index, const Case& subject, Outcome outcome) {
    Advice advice = outcome.status() == 0 ? Advice() : adviceFor(mRun, subject, outcome);
    const Spool::Ticket ticket = mSpool.put(article(subject, outcome, advice));
    for (std::string* png : outcome.pngs())
        std::string().swap(*png);
    outcome.targets.clear();
    mRows[index] = {subject.name, std::move(outcome), std::move(advice), ticket};
}

fs::path Report::write() const {
    list cases;
    std::size_t byStatus[3] = {};
    std::string driver;
    for (const auto& [index, row] : mRows) {
        cases.emplace_back(describe(row.name, row.outcome, row.advice));
        ++byStatus[row.outcome.status()];
        driver = std::max(driver, row.outcome.driver); // A case that crashed names none.
    }
    const std::size_t failed = byStatus[1] + byStatus[2];
    const object values{
        {"suite", mRun.suiteFile.string()},
        {"arguments", mRun.arguments()},
        {"title", failed == 0 ? fmt::format("{} passed", mRows.size())
                              : fmt::format("{} failed, {} passed", failed, byStatus[0])},
        {"anyFailed", failed != 0},
        {"tests", std::to_string(mRows.size())},
        {"failures", std::to_string(byStatus[1])},
        {"errors", std::to_string(byStatus[2])},
        {"driver", driver},
        {"seconds",
         fmt::format("{:.1f}", std::chrono::duration<double>(std::chrono::steady_clock::now() - mStart).count())},
        {"version", MIRRORWIND_VERSION},
        {"style", std::string(embedded::report::text("page/style.css"))},
        {"script", fmt::format("{}\n{}\n{}", embedded::report::text("page/viewer.js"),
                               embedded::report::text("page/film.js"), embedded::report::text("page/cases.js"))},
        {"cases", cases}};

    writeFile(mDirectory / "junit.xml", fill("junit.xml", values));
    // HTML lets a page end without closing tags, so the articles can follow one at a time.
    writeFile(mDirectory / "index.html", [&](std::ostream& page) {
        page << fill("page/head.html", values);
        for (const bool passed : {false, true})
            for (const auto& [index, row] : mRows)
                if ((row.outcome.status() == 0) == passed)
                    page << mSpool.get(row.article);
    });
    return mDirectory / "index.html";
}

} // namespace harness
