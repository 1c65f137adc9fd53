#pragma once

#include "harness/chain/pass_output.hpp"
#include "harness/chain/target.hpp"

namespace harness {

/// Takes in floats what a pass gives to an 8-bit target, which would round it and turn NaN into black. Make and use it
/// inside a GlScope.
class Witness {
public:
    Witness(const GlScope& scope, int width, int height, int channels);

    /// Fills it with PassOutput::unwritten. A search needs no such thing, as it ends with the first bad value.
    void forget() const;
    /// Runs the current program into the current framebuffer, and into this. A program that `broadcasts` to every
    /// attachment runs only once. With `adding`, its values are added to those that are here.
    void watchDrawing(const GlScope& scope, bool broadcasts, bool adding);

    [[nodiscard]] int width() const { return mFloats.width(); }
    [[nodiscard]] int height() const { return mFloats.height(); }
    [[nodiscard]] int channels() const { return mFloats.channels(); }
    [[nodiscard]] std::optional<std::array<int, 2>> firstBadPixel() const {
        return mFloats.firstBadPixel(mTopRowFirst);
    }
    [[nodiscard]] TargetContents read() const;

private:
    Target mFloats;
    bool mTopRowFirst = false; ///< It takes on the order of the framebuffer that it was attached to.
};

} // namespace harness
