// The shader programs of one GL context. Renderers that share the context share them.
//
// A driver links in the background until it is asked about the result. So `link` asks nothing, and
// programs that are started together link side by side.
#pragma once

#include <GLES3/gl3.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "math/list.hpp"

namespace sparkfield::render {

enum class Program : std::uint8_t { sprite, ribbon, blur, develop, fill };

struct ProgramKey {
  Program program;
  // GLSL of a particle program: what its uniform block needs, and functions for its vertex shader.
  std::string_view sizes{};
  std::string_view functions{};
};

// Runs a program that has screen.vert over the whole target.
inline void cover_target() { glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 3, 1); }

class Programs {
 public:
  Programs() = default;
  Programs(const Programs&) = delete;
  Programs& operator=(const Programs&) = delete;
  ~Programs();

  // Starts linking the program, if it is new.
  void link(const ProgramKey& key) { find(key); }

  // Whether any is still linking. The host must have enabled KHR_parallel_shader_compile.
  bool is_linking();

  // Makes the program current, and waits for it if it is still linking. Returns its name.
  GLuint use(const ProgramKey& key);

  // The driver's log, if a program that was used since the last call had failed to link.
  std::optional<std::string> take_failure();

 private:
  enum class Progress : std::uint8_t { linking, unchecked, ready, failed };

  struct Entry {
    Program program;
    std::string sizes;
    std::string functions;
    GLuint name = 0;
    Progress progress = Progress::linking;
    std::uint64_t last_wanted = 0;
  };

  Entry& find(const ProgramKey& key);
  void drop_stalest();

  List<Entry> entries_;
  std::uint64_t look_ups_ = 0;
  GLuint failed_ = 0;
};

}  // namespace sparkfield::render
