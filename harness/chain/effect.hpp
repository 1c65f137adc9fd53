#pragma once

#include "harness/chain/frame_uniforms.hpp"
#include "harness/chain/program_cache.hpp"
#include "harness/chain/settings.hpp"
#include "harness/chain/target.hpp"

#include <osg/Image>

namespace harness {

/// The engine's texture units. A sampler that nothing sets is 0, and so reads the last technique's picture.
namespace unit {
enum : int { LastShader, LastPass, Depth, EyeAdaptation, Normals, Distortion, FirstFree };
} // namespace unit

/// One technique, ready to draw: its programs, textures and render targets.
class Effect {
public:
    /// `images` are those of the technique's samplers.
    Effect(std::string name, omwfx::Technique technique, const omwfx::Variant& variant,
           const std::vector<osg::ref_ptr<osg::Image>>& images, std::vector<SettingChange> changes = {});

    [[nodiscard]] const std::string& name() const { return mName; }
    [[nodiscard]] const omwfx::Technique& technique() const { return mTechnique; }

    /// Makes the targets anew, and adds their size to `totalBytes`. Throws omwfx::SourceError past the limits.
    void resize(const GlScope& scope, int width, int height, double& totalBytes);
    /// Null unless a listed pass uses a target of that name.
    [[nodiscard]] const Target* target(const std::string& targetName) const;

    /// Makes the changes of settings that are due by this frame.
    void advanceTo(int frame);

    /// Unless the pass has its program, tries to give it one that writes to every attachment. Says if it has such.
    bool makeBroadcast(ProgramCache& cache, const omwfx::Pass& pass);
    /// Makes the pass's program current, with the technique's own textures and settings. Like the engine, it
    /// compiles a pass when that is first drawn. Throws omwfx::SourceError.
    const Program& use(const GlScope& scope, ProgramCache& cache, const omwfx::Pass& pass, bool withNormals);

private:
    std::string mName;
    omwfx::Technique mTechnique;
    omwfx::Variant mVariant;
    std::vector<SettingChange> mChanges;
    std::size_t mChangesMade = 0;
    std::vector<osg::ref_ptr<osg::Texture>> mTextures;
    std::map<std::string, std::shared_ptr<const ProgramCache::Compiled>> mPrograms;
    std::map<std::string, Target> mTargets;
};

} // namespace harness
