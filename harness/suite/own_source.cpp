// Alone in its file, because every commit compiles it again.
#include "harness/suite/init.hpp"

namespace harness {

HarnessSource ownSource() {
    return {MIRRORWIND_REPOSITORY, MIRRORWIND_REVISION};
}

} // namespace harness
