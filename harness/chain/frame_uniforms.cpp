#include "harness/chain/frame_uniforms.hpp"

#include "omwfx/omw_block.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <climits>

namespace harness {
namespace {

constexpr GLuint blockBinding = 7;
constexpr std::size_t mostLights = 39; ///< The engine has room for 40, and stops one short.
constexpr std::size_t numbersPerLight = 12;

bool isWhole(std::string_view type) {
    return type == "int" || type == "bool";
}

GLint toInt(double value) {
    return static_cast<GLint>(std::min<double>(std::max<double>(INT_MIN, value), INT_MAX));
}

omwfx::Value packLights(const std::vector<PointLight>& lights) {
    omwfx::Value numbers;
    const auto append = [&](const Triple& xyz, float w) { numbers.insert(numbers.end(), {xyz[0], xyz[1], xyz[2], w}); };
    for (std::size_t i = 0; i < std::min(lights.size(), mostLights); ++i) {
        append(lights[i].position, 1);
        append(lights[i].colour, 1);
        append(lights[i].attenuation, lights[i].radius);
    }
    return numbers;
}

} // namespace

void setUniform(const Program& program, const std::string& name, std::string_view type, const omwfx::Value& value) {
    const GLint location = program.uniform(name.c_str());
    const auto count = static_cast<GLsizei>(value.size());
    if (location < 0 || count == 0)
        return;
    if (isWhole(type)) {
        std::vector<GLint> whole(value.size());
        std::transform(value.begin(), value.end(), whole.begin(), toInt);
        glUniform1iv(location, count, whole.data());
        return;
    }
    const std::vector<float> floats(value.begin(), value.end());
    if (type == "mat4")
        glUniformMatrix4fv(location, count / 16, GL_FALSE, floats.data());
    else if (type == "vec4")
        glUniform4fv(location, count / 4, floats.data());
    else if (type == "vec3")
        glUniform3fv(location, count / 3, floats.data());
    else if (type == "vec2")
        glUniform2fv(location, count / 2, floats.data());
    else
        glUniform1fv(location, count, floats.data());
}

FrameUniforms::FrameUniforms(const ChainSetup& setup)
    : mVariant(setup.variant), mOverrides(setup.omwFields), mFirstFrameNumber(setup.firstFrameNumber) {
    std::map<std::string, int> sizes;
    for (const omwfx::OmwField& field : omwfx::omwFields)
        sizes.emplace(field.name, field.components());
    for (const auto& [name, value] : mOverrides) {
        if (!sizes.contains(name))
            throw std::runtime_error(fmt::format("omw has no field '{}'{}", name, omwfx::didYouMeanKey(name, sizes)));
        if (std::ssize(value) != sizes[name])
            throw std::runtime_error(fmt::format("omw.{} takes {} numbers, not {}", name, sizes[name], value.size()));
    }
}

void FrameUniforms::update(const Frame& frame, bool withLights) {
    mFields = omwValues(frame, mVariant.engine);
    mFields["frameNumber"] = {std::max(0.0, mFirstFrameNumber + frame.number)};
    for (const auto& [name, value] : mOverrides)
        mFields[name] = value;
    mLights = withLights ? packLights(frame.environment.lights) : omwfx::Value();

    std::vector<GLint> words;
    for (const omwfx::OmwField& field : omwfx::omwFields)
        if (field.since <= mVariant.engine)
            for (const double number : mFields.find(field.name)->second)
                words.push_back(isWhole(field.type) ? toInt(number) : std::bit_cast<GLint>(static_cast<float>(number)));
    words.resize((words.size() + 3) / 4 * 4);
    glBindBufferBase(GL_UNIFORM_BUFFER, blockBinding, mBlock);
    glBufferData(GL_UNIFORM_BUFFER, std::ssize(words) * 4, words.data(), GL_STREAM_DRAW);
}

void FrameUniforms::applyTo(const Program& program) const {
    if (const GLuint block = glGetUniformBlockIndex(program.name(), "_data"); block != GL_INVALID_INDEX)
        glUniformBlockBinding(program.name(), block, blockBinding);
    if (!mVariant.uniformBlock)
        for (const auto& field : omwfx::omwFields)
            setUniform(program, fmt::format("omw.{}", field.name), field.type, mFields.find(field.name)->second);

    omwfx::Value slots = mLights; // All of them, since the program may hold another chain's lights.
    slots.resize(mostLights * numbersPerLight);
    setUniform(program, "omw_PointLights", "vec4", slots);
    glUniform1i(program.uniform("omw_PointLightsCount"), static_cast<GLint>(mLights.size() / numbersPerLight));

    // OSG gives these to any shader that declares them. Its clock is replaced by the simulation's.
    glUniform1ui(program.uniform("osg_FrameNumber"), toInt(mFields.at("frameNumber")[0]));
    for (const char* name : {"osg_FrameTime", "osg_SimulationTime"})
        setUniform(program, name, "float", mFields.at("simulationTime"));
    for (const char* name : {"osg_DeltaFrameTime", "osg_DeltaSimulationTime"})
        setUniform(program, name, "float", mFields.at("deltaSimulationTime"));
    setUniform(program, "osg_ViewMatrix", "mat4", mFields.at("viewMatrix"));
    setUniform(program, "osg_ViewMatrixInverse", "mat4", mFields.at("invViewMatrix"));
}

omwfx::Enumerant FrameUniforms::disablingFlags() const {
    return (mFields.at("isInterior")[0] != 0 ? omwfx::DisableInteriors : omwfx::DisableExteriors) |
           (mFields.at("isUnderwater")[0] != 0 ? omwfx::DisableUnderwater : omwfx::DisableAbovewater);
}

} // namespace harness
