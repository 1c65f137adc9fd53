// Alone in its file, because every commit compiles it again.
#include "harness/coverage/init.hpp"

namespace harness {

HarnessSource ownSource() {
    return {MIRRORWIND_REPOSITORY, MIRRORWIND_REVISION};
}

} // namespace harness
