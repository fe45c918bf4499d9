// A world's compute device, for web/src/webgpu/compute.
#include <emscripten/bind.h>

#include "bindings/js_types.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ComputeRunner);

// Both lists cross as addresses. A table is its address, its length and its version.
class BrowserDevice final : public compute::Device {
 public:
  explicit BrowserDevice(val runner) : runner_(std::move(runner)) {}

  void run(const compute::Submission& submission) override {
    tables_.clear();
    for (const auto& [words, version] : submission.tables)
      tables_.push_back({address_of(words.data()), words.size(), static_cast<std::uint32_t>(version)});
    runner_.call<void>("run", address_of(submission.words.data()), submission.words.size(),
                       address_of(tables_.data()), tables_.size());
  }

 private:
  val runner_;
  List<std::array<std::uint32_t, 3>> tables_;
};

// JavaScript writes its three lists end to end.
class ReportBuffer {
 public:
  // Gives 0 when memory has run out.
  std::uint32_t prepare(std::uint32_t ticket, std::uint32_t ledgers, std::uint32_t events,
                        std::uint32_t records) {
    const std::size_t size = std::size_t{ledgers} + events + records + 1;
    if (size < words_.capacity() / 4) words_ = {};
    if (!has_memory_for(size * sizeof(float))) return 0;
    words_.resize(size);
    const std::span<const std::uint32_t> all = words_;
    report_ = {ticket, all.first(ledgers), all.subspan(ledgers, events),
               all.subspan(ledgers + events, records)};
    return address_of(words_.data());
  }

  Status give(World& world) const { return world.take_report(report_); }
  Status complete(World& world, Snapshot& snapshot) const { return world.complete(snapshot, report_); }

 private:
  List<std::uint32_t> words_;
  compute::Report report_{};
};

Status set_compute(World& world, const ComputeRunner& runner) {
  return world.set_compute(runner.isUndefined() ? nullptr : std::make_unique<BrowserDevice>(runner));
}

void set_readiness(const LoadedEffect& effect, int readiness) {
  effect.compute_programs()->readiness = static_cast<compute::Programs::Readiness>(readiness);
}

Result<Reading> read_snapshot(World& world, Snapshot& snapshot, bool interpolate, bool look) {
  return world.read(snapshot, {interpolate, look});
}

}  // namespace

EMSCRIPTEN_BINDINGS(compute) {
  emscripten::register_type<ComputeRunner>(
      "{ run(words: number, length: number, tables: number, count: number): void } | undefined");
  emscripten::class_<ReportBuffer>("ReportBuffer")
      .constructor<>()
      .function("prepare(ticket, ledgers, events, records)", &ReportBuffer::prepare)
      .function("give(world)", &ReportBuffer::give)
      .function("complete(world, snapshot)", &ReportBuffer::complete);
  emscripten::function("setCompute(world, runner)", &set_compute);
  emscripten::function("setReadiness(effect, readiness)", &set_readiness);
  emscripten::function(
      "download(world)", +[](World& world) { return world.download(); });
  emscripten::function(
      "colliderTypes(world)", +[](const World& world) { return world.collider_types(); });
  emscripten::function("readSnapshot(world, snapshot, interpolate, look)", &read_snapshot);
}

}  // namespace sparkfield::bindings
