#pragma once

#include <GL/gl.h>

#include <utility>

namespace harness {

/// Owns the name of an OpenGL object. `release` is its kind's glDelete function.
template <auto release>
class GlName {
public:
    GlName() = default;
    explicit GlName(GLuint name) : mName(name) {}
    explicit GlName(void (*generate)(GLsizei, GLuint*)) { generate(1, &mName); }
    GlName(GlName&& other) noexcept : mName(std::exchange(other.mName, 0)) {}
    GlName& operator=(GlName&& other) noexcept {
        std::swap(mName, other.mName);
        return *this;
    }
    ~GlName() {
        if (mName == 0)
            return;
        if constexpr (requires { release(mName); })
            release(mName);
        else
            release(1, &mName);
    }

    operator GLuint() const { return mName; }

private:
    GLuint mName = 0;
};

} // namespace harness
