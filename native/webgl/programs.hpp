// The shader programs of one GL context. Renderers that share the context share them.
//
// A driver links in the background until it is asked about the result. So `link` asks nothing, and
// programs that are started together link side by side.
#pragma once

#include <GLES3/gl3.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/list.hpp"

namespace sparkfield::render {

enum class Program : std::uint8_t { look, blur, composite, fill, bend, feedback };

struct ProgramKey {
  Program program;
  // The generated GLSL of its vertex shader, and of its fragment shader.
  std::string_view functions{};
  std::string_view fragment_functions{};
  std::size_t varyings = 0;  // Transform feedback keeps this many, which are named o0, o1 and so on.
  std::size_t textures =
      0;  // It names this many: texture0, texture1 and so on, each on the unit of its number.
};

// Finding a program compares its text, so whoever uses one in every frame holds on to it.
struct ShaderProgram {
  enum class Progress : std::uint8_t { linking, unchecked, ready, failed };

  explicit ShaderProgram(const ProgramKey& key);
  ShaderProgram(const ShaderProgram&) = delete;
  ShaderProgram& operator=(const ShaderProgram&) = delete;
  ~ShaderProgram() { glDeleteProgram(name); }

  Program program;
  std::string functions, fragment_functions;
  std::size_t textures;
  GLuint name;
  GLint numbers = -1;  // The location of a feedback program's uniforms.
  Progress progress = Progress::linking;
};

// Runs a program that has screen.vert over the whole target.
inline void cover_target() { glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 3, 1); }

// NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset into a buffer as a pointer.
inline const void* as_offset(std::uintptr_t offset) { return reinterpret_cast<const void*>(offset); }

class Programs {
 public:
  // Starts linking the program, if it is new. The result must not outlive this.
  std::shared_ptr<ShaderProgram> link(const ProgramKey& key);

  // Whether any is still linking. The host must have enabled KHR_parallel_shader_compile.
  bool is_linking();

  // Whether it linked. These wait for it if it is still linking.
  static bool is_usable(ShaderProgram& shader);
  void use(ShaderProgram& shader);
  void use(const ProgramKey& key) { use(*link(key)); }

  // The driver's log, if a program that was used since the last call had failed to link.
  std::optional<std::string> take_failure();

 private:
  List<std::shared_ptr<ShaderProgram>> all_;  // The last wanted comes last.
  GLuint failed_ = 0;
};

}  // namespace sparkfield::render
