#include "harness/render/frames.hpp"

namespace harness {

FrameSource framesOf(Stage& stage, const std::shared_ptr<const LitScene>& scene, const Shot& shot) {
    return
        [&stage, scene, &shot](int number) { return stage.draw(scene, momentOf(shot, scene->scene().camera, number)); };
}

Frame play(const FrameSource& frameOf, int count, Chain& chain, const FrameListener& drawn) {
    Frame frame;
    for (int number = 0; number < count; ++number) {
        frame = frameOf(number);
        chain.draw(frame);
        if (drawn)
            drawn(number, frame);
    }
    return frame;
}

Frame play(Stage& stage, const std::shared_ptr<const LitScene>& scene, const Shot& shot, Chain& chain,
           const FrameListener& drawn) {
    return play(framesOf(stage, scene, shot), shot.frames, chain, drawn);
}

} // namespace harness
