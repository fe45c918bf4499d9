// What a context needs to draw each material: its shader program, and the buffer of its mesh.
#pragma once

#include "compiled/material.hpp"
#include "webgl/draw_request.hpp"
#include "webgl/programs.hpp"
#include "webgl/table_texture.hpp"

namespace sparkfield::render {

// Starts linking it, if it is new.
std::shared_ptr<ShaderProgram> link_material(Programs& programs, const Material& material, const View& view);

class MaterialCache {
 public:
  struct Entry {
    Entry(Programs& programs, const Material& material, const View& view);
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    ~Entry();

    std::uint32_t key;
    bool reads_depth;
    std::shared_ptr<ShaderProgram> program;
    GLuint mesh = 0;
    TableTexture lists;
    std::uint32_t idle_frames = 0;
  };

  // Valid until the end of the frame.
  Entry& find(Programs& programs, const Material& material, const View& view);
  // Forgets the materials that have not been drawn for a while.
  void end_frame();

 private:
  List<std::unique_ptr<Entry>> entries_;  // By key, then by `reads_depth`.
};

}  // namespace sparkfield::render
