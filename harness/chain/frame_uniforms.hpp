#pragma once

#include "harness/chain/chain_setup.hpp"
#include "harness/chain/omw_fields.hpp"
#include "harness/gl/program.hpp"
#include "omwfx/technique.hpp"

namespace harness {

/// What the engine tells every pass about the frame: the omw structure, the point lights and OSG's own uniforms.
class FrameUniforms {
public:
    /// Throws std::runtime_error if `setup.omwFields` has a name or a size that the structure does not.
    explicit FrameUniforms(const ChainSetup& setup);

    /// Lights are given only when some technique of the chain has pass_lights.
    void update(const Frame& frame, bool withLights);
    /// The program must be current.
    void applyTo(const Program& program) const;
    /// The technique flags that apply where the camera is.
    [[nodiscard]] omwfx::Enumerant disablingFlags() const;
    [[nodiscard]] const OmwValues& fields() const { return mFields; }

private:
    omwfx::Variant mVariant;
    std::map<std::string, omwfx::Value> mOverrides;
    double mFirstFrameNumber;
    OmwValues mFields;
    omwfx::Value mLights;
    GlName<glDeleteBuffers> mBlock{glGenBuffers};
};

/// Sets a uniform of the current program, or an array from its start. `type` is as GLSL spells it.
void setUniform(const Program& program, const std::string& name, std::string_view type, const omwfx::Value& value);

} // namespace harness
