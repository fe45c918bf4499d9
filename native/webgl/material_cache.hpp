// What a context needs to draw each material: its shader program, and the buffer of its mesh.
#pragma once

#include "compiled/material.hpp"
#include "webgl/draw_request.hpp"
#include "webgl/programs.hpp"

namespace sparkfield::render {

// Each can do all that the one before can: see shaders/style.glsl. The third has the host's fog and tone
// mapping.
enum class Styling : std::uint8_t { plain, styled, with_fog, with_depth };

Styling styling_of(const Material& material, const Scene& scene);
// Starts linking it, if it is new.
std::shared_ptr<ShaderProgram> link_material(Programs& programs, const Material& material, Styling styling);

class MaterialCache {
 public:
  struct Entry {
    Entry(Programs& programs, const Material& material, Styling styling);
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    ~Entry();

    std::uint32_t key;
    Styling styling;
    std::shared_ptr<ShaderProgram> program;
    GLuint mesh = 0;
    std::uint32_t idle_frames = 0;
  };

  // Valid until the end of the frame.
  const Entry& find(Programs& programs, const Material& material, const Scene& scene);
  // Forgets the materials that have not been drawn for a while.
  void end_frame();

 private:
  List<std::unique_ptr<Entry>> entries_;  // By key, then by styling.
};

}  // namespace sparkfield::render
