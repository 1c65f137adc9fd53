#pragma once

#include "harness/chain/compile.hpp"

#include <memory>

namespace harness {

/// The passes that were last compiled on one context, by their GLSL. A software driver takes far longer to compile a
/// pass than to draw a small frame with it.
class ProgramCache {
public:
    struct Compiled {
        Program program;
        bool broadcasts = false; ///< It writes to every attachment.
    };

    /// With `broadcasting`, it tries that kind first. Throws omwfx::SourceError.
    std::shared_ptr<const Compiled> get(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                        const omwfx::Variant& variant, bool broadcasting);

private:
    struct Entry {
        std::string glsl;
        bool broadcasting = false;
        std::shared_ptr<const Compiled> compiled;
    };

    std::vector<Entry> mEntries; ///< The most recently used is last.
};

} // namespace harness
