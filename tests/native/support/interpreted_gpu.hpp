// A device that runs its passes in the interpreter, so that a world's books can be tested with no GL.
#pragma once

#include <gtest/gtest.h>

#include <list>
#include <vector>

#include "runtime/gpu/device.hpp"

namespace sparkfield {

class InterpretedGpu final : public gpu::Device {
 public:
  gpu::Records* open(gpu::Passes& passes) override { return &lists_.emplace_back(passes); }
  void close(gpu::Records* records) override {
    lists_.remove_if([&](const RecordList& list) { return &list == records; });
  }
  void finish() override {}

  std::size_t open_lists() const { return lists_.size(); }

 private:
  class RecordList final : public gpu::Records {
   public:
    explicit RecordList(gpu::Passes& passes) : passes_(passes), pass_(passes.step), words_(pass_.words_in) {}

    bool reserve(std::uint32_t /*more*/) override { return true; }
    float* append(std::uint32_t count) override {
      records_.resize((size_ + count + 3) * words_);
      return &records_[std::exchange(size_, size_ + count) * words_];
    }
    bool append(Records& other) override {
      const auto count = static_cast<std::uint32_t>(static_cast<RecordList&>(other).size_);
      return other.read({0, count}, append(count));
    }
    bool append(std::size_t birth, std::uint32_t /*count*/, std::size_t requests,
                FunctionRef<std::uint32_t(std::size_t)> prepare) override {
      program::Program& program = passes_.births[birth]->pass.program;
      for (std::size_t k = 0; k < requests; ++k) {
        const std::uint32_t count = prepare(k);
        if (count == 0) continue;
        std::vector planes(1 + words_, std::vector<float>(count + 8));
        for (std::uint32_t i = 0; i < count; ++i) planes[0][i] = std::bit_cast<float>(i);
        float** address = program.addresses();
        for (const Slot slot : program.code().planes) *address++ = planes[slot].data();
        program.run(count);
        float* const out = append(count);
        for (std::size_t word = 0; word < count * words_; ++word)
          out[word] = planes[1 + word % words_][word / words_];
      }
      return true;
    }
    void pack(std::span<const gpu::Span> /*spans*/, PlayTable& /*plays*/) override {}
    bool read(gpu::Span span, float* out) override {
      EXPECT_LE(span.first + span.count, size_);
      std::copy_n(records_.data() + span.first * words_, span.count * words_, out);
      return true;
    }

    void step(std::span<const gpu::Span> spans, PlayTable& plays) override {
      std::vector planes(2 * words_, std::vector<float>(gpu::count_of(spans) + 8));
      size_ = 0;
      for (const gpu::Span span : spans) {
        for (std::size_t record = span.first; record < span.first + span.count; ++record, ++size_) {
          for (std::size_t word = 0; word < words_; ++word)
            planes[word][size_] = records_.at(record * words_ + word);
        }
      }
      if (size_ == 0) return;
      float** address = pass_.program.addresses();
      for (const Slot slot : pass_.program.code().planes) {
        const bool is_table = slot >= gpu::Pass::first_table;
        *address++ =
            is_table ? plays.by_slot(pass_.fields[slot - gpu::Pass::first_table]) : planes[slot].data();
      }
      pass_.program.prepare(plays.inputs());
      pass_.program.run(static_cast<std::uint32_t>(size_));
      for (std::size_t k = 0; k < size_ * words_; ++k) records_[k] = planes[words_ + k % words_][k / words_];
    }

   private:
    gpu::Passes& passes_;
    gpu::Pass& pass_;
    std::size_t words_;
    std::size_t size_ = 0;
    std::vector<float> records_;
  };

  std::list<RecordList> lists_;
};

}  // namespace sparkfield
