#pragma once

#include "harness/bench/bench.hpp"
#include "harness/chain/names.hpp"
#include "harness/render/frames.hpp"

namespace harness {

/// What is measured: the baseline tracer, or one of mirrorwind's views, numbered as its uView.
enum class Subject { Baseline = -1, FinalPicture = 0, MirrorView = 1, GlossyView = 4 };

template <>
inline constexpr auto namesOf<Subject> = std::to_array<Named<Subject>>({
    {Subject::Baseline, "baseline"},
    {Subject::FinalPicture, "final"},
    {Subject::MirrorView, "mirror"},
    {Subject::GlossyView, "glossy"},
});

/// A model file's name without its directory.
std::string labelOf(const std::string& scene);

/// Scenes that share a mean.
struct SceneSet {
    std::string meanLabel;
    std::vector<std::string> scenes;
};

/// What every measure needs: a context, the built-in techniques, and the options.
class Workshop {
public:
    explicit Workshop(BenchOptions given);
    ~Workshop();

    /// The options' shot of a scene, at their size if they give one. A capture has its own size and normals.
    [[nodiscard]] Shot shot(const std::string& scene, NormalFormat normals, int width, int height) const;
    /// The scenes that the options name, or else these.
    [[nodiscard]] std::vector<std::string> scenesOr(const std::vector<std::string>& usual) const;
    /// The scenes that the options name, or else the plain and the detailed hall, rolling floor and lake.
    [[nodiscard]] std::vector<SceneSet> mirrorScenes() const;
    /// With water that writes depth unless the shot says otherwise, since the baseline can see no other.
    [[nodiscard]] static Scene scene(const Shot& shot);
    /// The shot's own chain.
    std::unique_ptr<Chain> chain(const Shot& shot);
    std::unique_ptr<Chain> chain(Shot shot, Subject subject);
    /// If the options name a directory for pictures.
    void keep(const std::string& name, const Image& picture) const;
    /// Without the temporary directory of the built-in techniques, which is gone by the time anyone reads it.
    [[nodiscard]] std::string forReader(std::string message) const;

    const BenchOptions options;
    GlContext context;

private:
    std::filesystem::path mBuiltIn;
    std::shared_ptr<ProgramCache> mPrograms;
};

// The measures. docs/scenes.md defines them.
std::vector<Table> measureQuality(Workshop& workshop);
std::vector<Table> measureCost(Workshop& workshop);
std::vector<Table> measureChain(Workshop& workshop);
std::vector<Table> measureScaling(Workshop& workshop);
std::vector<Table> measureMotion(Workshop& workshop);
std::vector<Table> measureGloss(Workshop& workshop);
std::vector<Table> measureMemory(Workshop& workshop);

} // namespace harness
