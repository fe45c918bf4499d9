// Runs the draw lists of one world in a GL context that the host owns and has made current.
//
// After a lost context, the host replaces the renderer and its programs, and hands over its images anew.
// Only the particles on the GPU are gone.
#pragma once

#include "runtime/loaded_effect.hpp"
#include "webgl/bloom.hpp"
#include "webgl/depth_target.hpp"
#include "webgl/draw_runner.hpp"
#include "webgl/feedback/feedback_device.hpp"

namespace sparkfield::render {

class Renderer {
 public:
  // The work of one picture.
  struct Stats {
    std::uint32_t draw_calls = 0;
    std::uint32_t uploaded_bytes = 0;
  };

  // `programs` must outlive the renderer.
  explicit Renderer(Programs& programs) : programs_(&programs), runner_(programs, images_) {}

  // Starts linking the programs that an effect needs.
  void link(const LoadedEffect& effect);
  // Only those of the GPU's steps, for a host that draws by itself.
  void link_passes(const LoadedEffect& effect);
  // Likewise starts linking what the backdrop needs.
  void set_backdrop(const Backdrop& backdrop);
  // The host has enabled drawing to RGBA16F.
  void use_float_targets() { request_.backdrop.float_targets = true; }
  // Gives its sheet, for the host to fill.
  std::span<float> set_image(std::uint32_t number, GLuint texture, std::uint32_t floats);
  void drop_image(std::uint32_t number) { images_.drop(number); }

  // Makes the context a GPU to simulate on. A world that is given it must have it taken away again, or be
  // gone, before the renderer goes.
  void simulate(std::unique_ptr<FeedbackDevice::Host> host) { device_.emplace(*programs_, std::move(host)); }
  gpu::Device* gpu() { return device_ ? &*device_ : nullptr; }
  // What the kinds on it take.
  [[nodiscard]] double gpu_bytes() const { return device_ ? device_->bytes() : 0; }

  // The next picture, which the host fills in place.
  DrawRequest& request() { return request_; }

  // Draws into the host's target, with its viewport, depth test and masks. It changes the program, the
  // vertex array, the array and uniform buffers, `uniform_binding` and the first
  // `texture_units`. It leaves premultiplied blending on, and depth writing off if a mesh is solid.
  void draw(const DrawList& list);

  // Makes a whole picture in the default framebuffer: background, particles and bloom.
  void present(const DrawList& list);

  // How many the effects that were linked so far take, in drawing or on the GPU.
  [[nodiscard]] std::uint32_t texture_units() const { return texture_units_; }

  // Of the last picture.
  [[nodiscard]] const Stats& stats() const { return stats_; }

 private:
  void begin();
  void draw_particles(const DrawList& list, const View& view, Encoding encoding = {},
                      Distortion* distortion = nullptr);
  void draw_own_picture(const DrawList& list, const View& view, Encoding encoding);
  void draw_blooming(const DrawList& list);
  void fill_under();

  Programs* programs_;
  DrawRequest request_;
  Stats stats_;
  std::uint32_t texture_units_ = 1;
  Images images_;
  DrawRunner runner_;
  Bloom bloom_;
  Distortion distortion_;
  Surfaces surfaces_;
  std::optional<DepthTarget> depth_;
  UniformBlocks fill_block_;
  std::optional<FeedbackDevice> device_;
};

}  // namespace sparkfield::render
