#pragma once

#include "harness/chain/bad_value.hpp"
#include "harness/chain/omission.hpp"
#include "harness/chain/omw_fields.hpp"
#include "harness/chain/pass_output.hpp"
#include "harness/gl/context.hpp"
#include "harness/image/image.hpp"
#include "harness/render/shot.hpp"

#include <memory>

namespace harness {

struct Rendered {
    Image picture;
    std::optional<BadValue> badValue;
    std::vector<std::string> warnings; ///< What the engine would only have logged, and each omission.
    std::vector<Omission> omissions;
    OmwValues omwBlock; ///< In the last frame.
};

/// Draws shots one after another on a context of its own, and keeps what the next one can use again.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Throws omwfx::TechniqueError if a technique is at fault, and std::runtime_error otherwise. The observer sees the
    /// passes of the last frame.
    Rendered render(const Shot& shot, const PassObserver& observer = {});
    [[nodiscard]] std::string driver() const;

private:
    struct Parts;
    std::unique_ptr<Parts> mParts;
};

} // namespace harness
