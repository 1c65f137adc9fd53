#pragma once

#include "harness/chain/bad_value.hpp"
#include "harness/chain/chain_setup.hpp"
#include "harness/chain/omission.hpp"
#include "harness/chain/omw_fields.hpp"
#include "harness/chain/pass_output.hpp"
#include "harness/gl/context.hpp"
#include "harness/image/image.hpp"
#include "harness/world/frame.hpp"

#include <memory>
#include <optional>

namespace harness {

class ProgramCache;

struct PassTime {
    std::string technique;
    std::string pass;
    double milliseconds = 0;    ///< By a GPU's own timer, or else on the clock.
    double cpuMilliseconds = 0; ///< Of all the process's threads: on a software driver, the steadier figure.
};

/// Runs techniques over frames as the engine does. It owns their programs and their render targets, with history.
class Chain {
public:
    /// With `packedNormals`, techniques are rewritten as `mirrorwind play` does. Throws omwfx::TechniqueError.
    Chain(GlContext& context, const ChainSetup& setup, bool packedNormals);
    ~Chain();

    /// Takes its programs from there, and leaves them there for the next chain on this context.
    void shareProgramsThrough(std::shared_ptr<ProgramCache> cache);

    /// A frame of another size clears the targets, as a resize does. Throws omwfx::TechniqueError.
    void draw(const Frame& frame);
    std::vector<PassTime> drawTimed(const Frame& frame);

    /// What passes give to 8-bit targets is looked through after each, or added up for hasGatheredBadValue. Adding is
    /// far quicker, and keeps NaN and infinity, but not who wrote them. It does not go with an observer.
    enum class Watch { EachPass, Gather };
    /// From now on, looks through each floating-point target after a pass has written it, and 8-bit ones if the setup
    /// says so.
    void watchForBadValues(Watch how = Watch::EachPass);
    [[nodiscard]] bool hasGatheredBadValue() const;
    [[nodiscard]] const std::optional<BadValue>& badValue() const;
    /// From now on, shows it each pass of the setup's techniques.
    void observe(PassObserver observer);
    /// As the last frame's passes saw them.
    [[nodiscard]] const OmwValues& omwBlock() const;
    /// The textures that could not be read, and the techniques that the last frame was drawn without.
    [[nodiscard]] std::vector<Omission> omissions() const;
    /// What the engine would only have logged, and each omission.
    [[nodiscard]] std::vector<std::string> warnings() const;

    [[nodiscard]] Image picture() const;
    [[nodiscard]] TargetContents readTarget(const std::string& technique, const std::string& target) const;
    void writeTarget(const std::string& technique, const std::string& target, const TargetContents& contents);
    /// The memory that the techniques' own render targets take.
    [[nodiscard]] std::size_t targetBytes() const;

private:
    struct Parts;
    std::unique_ptr<Parts> mParts;
};

} // namespace harness
