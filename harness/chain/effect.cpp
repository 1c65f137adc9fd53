#include "harness/chain/effect.hpp"

#include "harness/chain/textures.hpp"
#include "omwfx/limits.hpp"

#include <fmt/format.h>

namespace harness {

namespace limits = omwfx::limits;

Effect::Effect(std::string name, omwfx::Technique technique, const omwfx::Variant& variant,
               const std::vector<osg::ref_ptr<osg::Image>>& images, std::vector<SettingChange> changes)
    : mName(std::move(name)), mTechnique(std::move(technique)), mVariant(variant), mChanges(std::move(changes)) {
    for (std::size_t i = 0; i < images.size(); ++i)
        mTextures.push_back(makeTexture(mTechnique.samplers[i], *images[i]));
}

void Effect::resize(const GlScope& scope, int width, int height, double& totalBytes) {
    mTargets.clear();
    const std::vector<const omwfx::RenderTarget*> used = mTechnique.usedTargets();
    for (const omwfx::RenderTarget* block : used) {
        const auto [across, down] = block->size(width, height);
        if (std::max(across, down) > limits::side)
            mTechnique.source.fail(block->name.offset, fmt::format("this target would be {}x{}, and a side is limited "
                                                                   "to {} pixels",
                                                                   across, down, limits::side));
        if ((totalBytes += Target::bytes(*block, across, down)) > limits::targetBytes)
            mTechnique.source.fail(block->name.offset, fmt::format("a chain's render targets are limited to {} MiB "
                                                                   "together",
                                                                   limits::targetBytes / limits::mebibyte));
    }
    for (const omwfx::RenderTarget* block : used) {
        const auto [across, down] = block->size(width, height);
        mTargets.try_emplace(block->name.value, scope, *block, across, down);
    }
}

const Target* Effect::target(const std::string& targetName) const {
    const auto found = mTargets.find(targetName);
    return found == mTargets.end() ? nullptr : &found->second;
}

void Effect::advanceTo(int frame) {
    for (; mChangesMade < mChanges.size() && mChanges[mChangesMade].frame <= frame; ++mChangesMade)
        for (omwfx::Uniform& uniform : mTechnique.uniforms)
            if (const omwfx::Uniform& changed = mChanges[mChangesMade].uniform;
                uniform.name.value == changed.name.value)
                uniform.value = changed.value;
}

bool Effect::makeBroadcast(ProgramCache& cache, const omwfx::Pass& pass) {
    if (!mPrograms.contains(pass.name.value))
        mPrograms.emplace(pass.name.value, cache.get(mTechnique, pass, mVariant, true));
    return mPrograms.at(pass.name.value)->broadcasts;
}

const Program& Effect::use(const GlScope& scope, ProgramCache& cache, const omwfx::Pass& pass, bool withNormals) {
    if (!mPrograms.contains(pass.name.value))
        mPrograms.emplace(pass.name.value, cache.get(mTechnique, pass, mVariant, false));
    const Program& program = mPrograms.at(pass.name.value)->program;
    program.use();

    glUniform1i(program.uniform("omw_SamplerLastPass"), unit::LastPass);
    glUniform1i(program.uniform("omw_SamplerDepth"), unit::Depth);
    glUniform1i(program.uniform("omw_EyeAdaptation"), mTechnique.hdr ? unit::EyeAdaptation : unit::LastShader);
    glUniform1i(program.uniform("omw_SamplerNormals"), withNormals ? unit::Normals : unit::LastShader);
    glUniform1i(program.uniform("omw_SamplerDistortion"), unit::Distortion);

    int free = unit::FirstFree;
    for (std::size_t i = 0; i < mTextures.size(); ++i) {
        const GLint location = program.uniform(mTechnique.samplers[i].name.value.c_str());
        if (location < 0)
            continue;
        scope.bind(free, *mTextures[i]);
        glUniform1i(location, free++);
    }
    for (const omwfx::Text& input : pass.inputs) {
        if (input.value.empty())
            continue;
        // The engine accepts a name that no block declares, and binds no texture for it.
        const Target* read = target(input.value);
        GlScope::bind(free, read ? read->texture() : 0);
        glUniform1i(program.uniform(input.value.c_str()), free++);
    }
    for (omwfx::Uniform& uniform : mTechnique.uniforms) {
        // All of an array, since the program may hold another chain's values.
        uniform.value.resize(std::size_t{1} * std::max(uniform.arraySize, 1) * componentCount(uniform.type));
        setUniform(program, uniform.name.value, typeName(uniform.type), uniform.value);
    }
    return program;
}

} // namespace harness
