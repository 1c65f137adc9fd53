#include "harness/bench/workshop.hpp"

#include "embedded/baseline.hpp"
#include "embedded/pack.hpp"
#include "harness/chain/program_cache.hpp"
#include "harness/image/png.hpp"
#include "harness/render/replay.hpp"
#include "harness/system/files.hpp"
#include "omwfx/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace harness {

std::string labelOf(const std::string& scene) {
    return std::filesystem::path(scene).stem().string();
}

Workshop::Workshop(BenchOptions given) : options(std::move(given)), mPrograms(std::make_shared<ProgramCache>()) {
    // A chain reads its techniques from data directories.
    std::string directory = (std::filesystem::temp_directory_path() / "omwfx-bench-XXXXXX").string();
    if (!mkdtemp(directory.data()))
        throw std::system_error(errno, std::generic_category(), "cannot make " + directory);
    mBuiltIn = directory;
    for (const auto& [path, contents] : embedded::pack::files)
        writeFile(mBuiltIn / path, contents);
    for (const auto& [path, contents] : embedded::baseline::files)
        writeFile(mBuiltIn / path, contents);
}

Workshop::~Workshop() {
    std::error_code ignored;
    std::filesystem::remove_all(mBuiltIn, ignored);
}

Shot Workshop::shot(const std::string& scene, NormalFormat normals, int width, int height) const {
    Shot shot = options.shot;
    shot.scene = scene;
    shot.normals = normals;
    if (!options.sizeIsGiven) {
        shot.width = width;
        shot.height = height;
    }
    shot.chain.dataDirectories.insert(shot.chain.dataDirectories.begin(), mBuiltIn);
    useCapture(shot, options.given);
    return shot;
}

std::vector<std::string> Workshop::scenesOr(const std::vector<std::string>& usual) const {
    return options.scenes.empty() ? usual : options.scenes;
}

std::vector<SceneSet> Workshop::mirrorScenes() const {
    if (!options.scenes.empty())
        return {{"mean", options.scenes}};
    return {{"plain mean", {"plain_hall", "plain_rolling", "plain_lake"}},
            {"detailed mean", {"hall", "rolling", "lake"}}};
}

Scene Workshop::scene(const Shot& shot) {
    Conditions conditions = shot.conditions;
    conditions.waterStyle = conditions.waterStyle.value_or(WaterStyle::Refraction);
    return loadScene(shot.scene, conditions);
}

std::unique_ptr<Chain> Workshop::chain(const Shot& shot) {
    auto made = std::make_unique<Chain>(context, shot.chain, shot.normals == NormalFormat::Oct24);
    made->shareProgramsThrough(mPrograms);
    return made;
}

std::unique_ptr<Chain> Workshop::chain(Shot shot, Subject subject) {
    const std::string technique = subject == Subject::Baseline ? "even_march" : "mirrorwind";
    ChainSetup& setup = shot.chain;
    setup.techniques = {technique};
    std::erase_if(setup.settings, [&](const Setting& setting) {
        return !omwfx::equalIgnoringCase(setting.technique, technique) || setting.name == "uView";
    });
    if (subject == Subject::Baseline) {
        // It has a decoder of its own, which is quicker than the one that rewriting would give it.
        setup.settings.push_back({technique, "uPacked", shot.normals == NormalFormat::Oct24 ? "true" : "false"});
        shot.normals = NormalFormat::Rgb8;
    } else {
        setup.settings.push_back({technique, "uView", std::to_string(static_cast<int>(subject))});
    }
    return chain(shot);
}

void Workshop::keep(const std::string& name, const Image& picture) const {
    if (!options.pictures.empty())
        writePng(options.pictures / (name + ".png"), picture);
}

std::string Workshop::forReader(std::string message) const {
    const std::string directory = mBuiltIn.string();
    for (std::size_t at = 0; (at = message.find(directory, at)) != std::string::npos;)
        message.replace(at, directory.size(), "the built-in pack");
    return message;
}

} // namespace harness
