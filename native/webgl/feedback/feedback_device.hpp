// The GPU that a world steps its kinds on: a GL context that belongs to the host.
#pragma once

#include <memory>

#include "webgl/buffer_ring.hpp"
#include "webgl/feedback/record_buffers.hpp"

namespace sparkfield::render {

class FeedbackDevice final : public gpu::Device {
 public:
  // A world steps outside any draw, so the device asks for the context, and gives it back.
  class Host {
   public:
    virtual ~Host() = default;
    // False if the context is lost. It is current all the same.
    virtual bool enter() = 0;
    virtual void leave() = 0;
  };

  FeedbackDevice(Programs& programs, std::unique_ptr<Host> host)
      : programs_(programs), host_(std::move(host)) {}

  gpu::Records* open(gpu::Passes& passes) override;
  void close(gpu::Records* records) override;
  void finish() override;

  // Gives the place for bytes that are to go into a buffer.
  float* stage(GLuint buffer, std::size_t offset, std::size_t size);
  // Enters the context, and sends what is staged. False if the context is lost.
  bool flush();
  // Of GPU memory.
  double bytes() const;

  std::uint32_t uploaded_bytes = 0;  // Since the renderer last set it to 0.

 private:
  struct Delivery {
    GLuint buffer;
    std::size_t offset, size;
  };

  Programs& programs_;
  std::unique_ptr<Host> host_;
  bool has_entered_ = false, is_lost_ = false;
  List<std::unique_ptr<RecordBuffers>> lists_;
  // D3D11 keeps a DYNAMIC_DRAW buffer in system memory, and a copy from that reads the whole destination
  // back.
  BufferRing staging_buffer_{GL_STREAM_COPY};
  List<float> staged_;
  std::size_t staged_bytes_ = 0;
  List<Delivery> deliveries_;
};

void copy_between(GLuint from, std::size_t from_offset, GLuint to, std::size_t to_offset, std::size_t size);

}  // namespace sparkfield::render
