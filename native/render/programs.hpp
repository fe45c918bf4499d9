// The shader programs of one GL context. Renderers that share the context share them.
#pragma once

#include <GLES3/gl3.h>

#include <array>
#include <cstdint>

namespace sparkfield::render {

enum class Program : std::uint8_t { sprite, ribbon, blur, develop, fill };

// Runs a program that has screen.vert over the whole target.
inline void cover_target() { glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 3, 1); }

class Programs {
 public:
  Programs() = default;
  Programs(const Programs&) = delete;
  Programs& operator=(const Programs&) = delete;
  ~Programs();

  // Compiles the program on first use, and sets its parameters: a struct of floats, in groups of four.
  template <class Uniforms>
  void use(Program program, const Uniforms& uniforms) {
    static_assert(sizeof(Uniforms) % sizeof(float[4]) == 0);
    use(program, reinterpret_cast<const float*>(&uniforms), sizeof(Uniforms) / sizeof(float[4]));
  }

  // A program that the driver would not link, or 0. The host can ask GL for its log.
  [[nodiscard]] GLuint failed() const { return failed_; }

 private:
  struct Linked {
    GLuint name = 0;
    GLint uniforms = -1;
  };

  void use(Program program, const float* uniforms, GLsizei vectors);

  std::array<Linked, 5> linked_{};
  GLuint failed_ = 0;
};

}  // namespace sparkfield::render
