#pragma once

#include "harness/gl/context.hpp"
#include "harness/image/image.hpp"
#include "harness/render/shot.hpp"

#include <memory>

namespace harness {

/// The first NaN or infinity that a pass wrote. The pixel is counted from the target's top left.
struct BadValue {
    std::string technique;
    std::string pass;
    std::string target;
    int frame = 0;
    int x = 0;
    int y = 0;
    int targetWidth = 0;
    int targetHeight = 0;
};

struct Rendered {
    Image picture;
    std::optional<BadValue> badValue;
};

/// Draws shots one after another on a context of its own, and keeps what the next one can use again.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Throws omwfx::TechniqueError if a technique is at fault, and std::runtime_error otherwise.
    Rendered render(const Shot& shot);
    [[nodiscard]] std::string driver() const;

private:
    struct Parts;
    std::unique_ptr<Parts> mParts;
};

} // namespace harness
