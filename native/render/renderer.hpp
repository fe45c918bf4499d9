// Draws one world in a GL context that the host owns and has made current.
//
// After a lost context, the host replaces the renderer and its programs, and hands over its images anew.
// Only the particles on the GPU are gone.
#pragma once

#include "render/bloom.hpp"
#include "render/depth_target.hpp"
#include "render/gpu/stepper.hpp"
#include "render/particles.hpp"
#include "world/world.hpp"

namespace sparkfield::render {

class Renderer {
 public:
  // The work of one picture.
  struct Stats {
    std::uint32_t draw_calls = 0;
    std::uint32_t uploaded_bytes = 0;
  };

  // `programs` must outlive the renderer.
  explicit Renderer(Programs& programs) : programs_(&programs) {}

  // Starts linking the programs that an effect needs.
  void link(const CompiledEffect& effect);
  // Likewise starts linking what the backdrop needs.
  void set_backdrop(const Backdrop& backdrop);
  void set_image(const Image& image) { particles_.set_image(image); }
  void drop_image(std::uint32_t number) { particles_.drop_image(number); }
  // Adds to the `untinted` of an image that has been set.
  void keep_colors(std::uint32_t number, std::uint32_t cell);
  // The `frames` of an image that has been set, for the host to fill.
  std::span<float> frames_of(std::uint32_t number, std::uint32_t floats);

  // Makes the context a GPU to simulate on. A world that is given it must have it taken away again, or be
  // gone, before the renderer goes.
  void simulate(std::unique_ptr<Stepper::Host> host) { stepper_.emplace(*programs_, std::move(host)); }
  gpu::Device* gpu() { return stepper_ ? &*stepper_ : nullptr; }
  // What the kinds on it take.
  [[nodiscard]] double gpu_bytes() const { return stepper_ ? stepper_->bytes() : 0; }

  // The next picture, which the host fills in place.
  DrawRequest& request() { return request_; }

  // Draws into the host's target, with its viewport, depth test and masks. It changes the program, the
  // vertex array, the array and uniform buffers, `uniform_binding` and texture unit 0, or 1
  // too with a depth texture. It leaves premultiplied blending on, and depth writing off if a mesh is solid.
  Status draw(World& world);

  // Makes a whole picture in the default framebuffer: background, particles and bloom.
  Status present(World& world);

  // Of the last picture.
  [[nodiscard]] const Stats& stats() const { return stats_; }

 private:
  Result<Instances> begin(World& world);
  void draw_particles(const Instances& instances, const View& view, Encoding encoding = {});
  void draw_own_picture(const Instances& instances, const View& view, Encoding encoding);
  void draw_blooming(const Instances& instances);
  void fill_under();

  Programs* programs_;
  DrawRequest request_;
  Stats stats_;
  Particles particles_;
  Bloom bloom_;
  std::optional<DepthTarget> depth_;
  UniformBlocks fill_block_;
  std::optional<Stepper> stepper_;
};

}  // namespace sparkfield::render
