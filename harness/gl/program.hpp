#pragma once

#include "harness/gl/name.hpp"

#include <stdexcept>
#include <string>
#include <string_view>

namespace harness {

/// The driver refused a program. what() is its log.
class GlslError : public std::runtime_error {
public:
    enum class Stage { Vertex, Fragment, Link };

    GlslError(Stage failed, const std::string& log) : std::runtime_error(log), stage(failed) {}

    Stage stage;
};

/// A linked program. An input named _omw_Vertex, as the engine names it, is attribute 0.
class Program {
public:
    /// Throws GlslError.
    Program(std::string_view vertex, std::string_view fragment);
    /// For GlScope::drawFullScreen. The fragment shader may read `uv`, which runs from 0 to 1.
    explicit Program(std::string_view fragment);

    [[nodiscard]] GLuint name() const { return mName; }
    void use() const { glUseProgram(mName); }
    /// -1, which glUniform ignores, if the program does not use it.
    [[nodiscard]] GLint uniform(const char* uniformName) const { return glGetUniformLocation(mName, uniformName); }

private:
    GlName<glDeleteProgram> mName{glCreateProgram()};
};

} // namespace harness
