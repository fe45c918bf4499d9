// Draws the instances of one world in a GL context that the host owns and has made current.
//
// It holds nothing that it cannot make again: after a lost context, the host replaces the renderer
// and its programs, and hands over its images anew.
#pragma once

#include "render/bloom.hpp"
#include "render/particles.hpp"

namespace sparkfield::render {

class Renderer {
 public:
  // The work of one frame.
  struct Stats {
    std::uint32_t draw_calls = 0;
    std::uint32_t uploaded_bytes = 0;
  };

  // `programs` must outlive the renderer.
  explicit Renderer(Programs& programs) : programs_(&programs) {}

  void set_image(const Image& image) { particles_.set_image(image); }
  [[nodiscard]] const Programs& programs() const { return *programs_; }

  // Draws into the host's target, with its viewport, depth test and masks. It changes the program, the
  // vertex array, the array buffer and texture units 0 and 1, and leaves premultiplied blending on.
  Stats draw(const Instances& instances, const View& view, Encoding encoding = {});

  // Makes a whole picture in the default framebuffer: background, particles and bloom.
  Stats present(const Instances& instances, const Frame& frame);

 private:
  Programs* programs_;
  Particles particles_;
  Bloom bloom_;
};

}  // namespace sparkfield::render
