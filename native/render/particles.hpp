// Draws the batches of a frame into the bound target: a call for each type, and one more for a trail.
#pragma once

#include <vector>

#include "render/curve_textures.hpp"
#include "render/frame.hpp"
#include "render/instance_buffers.hpp"
#include "render/programs.hpp"

namespace sparkfield::render {

// A texture of the host's: sRGB with premultiplied alpha, top row first.
struct Image {
  std::uint32_t number;  // As in Look::image.
  GLuint texture;
  float aspect;  // Height over width.
};

// How colours are written to the target.
struct Encoding {
  float light_alpha = 1;  // Additive particles write alpha too.
  float gain = 1;         // Below 1, leaves room above white in a target that has none.
};

class Particles {
 public:
  // Texture 0 takes the image away. A type whose image is missing draws only its trail.
  void set_image(const Image& image);

  // Returns the number of draw calls.
  std::uint32_t draw(Programs& programs, const Instances& instances, const View& view, Encoding encoding);

 private:
  const Image* find_image(std::uint32_t number) const;

  InstanceBuffers buffers_;
  CurveTextures curves_;
  std::vector<Image> images_;
};

}  // namespace sparkfield::render
