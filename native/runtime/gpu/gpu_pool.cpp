#include "runtime/gpu/gpu_pool.hpp"

#include "base/memory.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {
namespace {

// Records cross in pieces of this many, so that what holds them on the way stays small.
constexpr std::uint32_t piece = 32768;
constexpr float long_dead = 2;

float* plane_of(const Rows& rows, Slot slot) { return rows.plane(bank_of(slot), index_in_bank(slot)); }

}  // namespace

std::unique_ptr<GpuPool> GpuPool::open(gpu::Device& device, gpu::Passes& passes) {
  auto pool = std::make_unique<GpuPool>(passes);
  pool->device_ = &device;
  pool->records_ = device.open(passes);
  return pool->records_ != nullptr ? std::move(pool) : nullptr;
}

GpuPool::~GpuPool() {
  if (records_ != nullptr) device_->close(records_);
}

bool GpuPool::spawn_requests(const PoolContext& context, const Source& source, std::size_t requests,
                             std::uint32_t count) {
  // Each request takes a draw call, which costs about as much as this many births on the CPU.
  constexpr std::size_t least_births = 256;
  if (count < least_births * requests) return false;
  const auto* const found = std::ranges::find(passes_.births, source.queue, &gpu::BirthPass::queue);
  if (found == passes_.births.end() || !tracker_.reserve(count)) return false;

  gpu::BirthPass& birth = **found;
  const SpawnQueue::OfSource& queued = context.playing.spawns.of(source);
  return records_->append(found - passes_.births.begin(), count, requests, [&](std::size_t k) {
    const SpawnRequest& request = queued.requests[k];
    const std::size_t width = source.inherited.size();
    birth.prepare(request, {queued.heritage.data() + k * width, width}, context.plays().table);

    const std::uint32_t before = tracker_.live();
    if (request.count != 0)
      tracker_.add(request.play, request.count,
                   [&](float* lives) { birth.write_lives(request.count, lives); });
    const std::uint32_t dead = request.count - (tracker_.live() - before);
    if (dead != 0) context.count_deaths(request.play, dead);
    fading_ += context.world.step.lag > 0 ? dead : 0;
    return request.count;
  });
}

Rows GpuPool::allocate(const PoolContext& context, std::uint32_t count) {
  // If that is too many, as many are born as fit.
  if (!records_->reserve(count) && !records_->reserve(std::min(count, tile_size))) return {};
  const Rows rows = context.world.workspace.staging.take(context.layout(), context.kind, count);
  context.world.succeeds(rows.count != 0);
  return rows;
}

bool GpuPool::spawn(const PoolContext& context, const Tile& newborn) {
  std::array<float, tile_size> steps_dead;
  each_vector(newborn.rows.count, [&](std::size_t i) { store(&steps_dead[i], Float4(0)); });
  newborn.for_each_flagged(work::dead, [&](std::uint32_t i) {
    steps_dead[i] = 1;
    fading_ += context.world.step.lag > 0 ? 1 : 0;
  });
  return append(newborn.rows, steps_dead.data());
}

std::uint32_t GpuPool::add(const PoolContext& /*context*/, const Rows& rows) {
  static constexpr std::array<float, tile_size> all_alive{};
  return append(rows, all_alive.data()) ? rows.count : 0;
}

bool GpuPool::append(const Rows& rows, const float* steps_dead) {
  float* const out = tracker_.reserve(rows.count) ? records_->append(rows.count) : nullptr;
  if (out == nullptr) return false;
  const std::size_t width = stride();
  for (std::size_t next = 0; next < width; next += 4) {
    // The last four words may overlap the four before.
    const std::size_t word = std::min(next, width - 4);
    std::array<const float*, 4> in{};
    for (std::size_t k = 0; k < 4; ++k)
      in[k] = word + k + 1 == width ? steps_dead : plane_of(rows, passes_.planes[word + k]);
    each_vector(
        rows.count, [=](std::size_t i) __attribute__((always_inline)) {
          store_records(out + i * width + word, width, load(in[0] + i), load(in[1] + i), load(in[2] + i),
                        load(in[3] + i));
        });
  }

  std::array<float, tile_size> lives;
  const float* const age = rows.plane(component::age);
  const float* const life = rows.plane(component::life);
  each_vector(rows.count, [&](std::size_t i) {
    const Float4 left =
        life != nullptr ? max(0, load(life + i) * (1 / life_margin) - load(age + i)) : Float4(INFINITY);
    store(&lives[i], select(Float4(0) < load(steps_dead + i), Float4(-1), left));
  });
  const Word* const plays = words(rows.plane(component::play));
  for (std::uint32_t first = 0, end = 0; first < rows.count; first = end) {
    while (end < rows.count && plays[end] == plays[first]) ++end;
    tracker_.add(plays[first], end - first,
                 [&](float* to) { std::copy(&lives[first], lives.data() + end, to); });
  }
  return true;
}

void GpuPool::step(const PoolContext& context) {
  constexpr std::uint32_t steps_between_tidying = 4;
  if (tracker_.stored() == 0) return;
  const Step& step = context.world.step;
  if (tracker_.live() == 0 || step.number % steps_between_tidying == 0) tracker_.drop_spent();
  records_->step(tracker_.spans(), context.plays().table);
  tracker_.step(step.dt, context.plays().table, [&](std::uint32_t slot, std::uint32_t count) {
    context.count_deaths(slot, count);
    fading_ += step.lag > 0 ? count : 0;
  });
}

std::optional<gpu::Packed> GpuPool::pack(const PoolContext& context) {
  if (records_ == nullptr) return {};
  const std::span<const gpu::Span> spans = tracker_.spans();
  const std::uint32_t count = count_of(spans);
  if (count != 0) records_->pack(spans, context.plays().table);
  return gpu::Packed{records_, count, static_cast<std::uint32_t>(passes_.pack.words_out * sizeof(float)),
                     passes_.offsets};
}

bool GpuPool::merge(Pool& later) {
  if (records_ == nullptr || !later.is_on(device_)) return false;
  const auto& other = static_cast<const GpuPool&>(later);
  if (!tracker_.reserve(other.tracker_.stored()) || !records_->append(*other.records_)) return false;
  tracker_.add(other.tracker_);
  return true;
}

void GpuPool::fetch(gpu::Span span, float* out) const {
  if (records_ == nullptr) {
    std::copy_n(&saved_[span.first * stride()], span.count * stride(), out);
  } else if (!records_->read(span, out)) {
    std::fill_n(out, span.count * stride(), long_dead);
  }
}

bool GpuPool::unpack(const PoolContext& context, const float* records, std::span<const std::uint32_t> chosen,
                     FunctionRef<void(Tile&)> f) const {
  const std::size_t width = stride();
  while (!chosen.empty()) {
    Tile tile = context.tile_of(context.world.workspace.staging.take(
        context.layout(), context.kind, static_cast<std::uint32_t>(chosen.size())));
    if (tile.rows.count == 0) return false;
    for (std::size_t word = 0; word + 1 < width; ++word) {
      Word* const out = words(plane_of(tile.rows, passes_.planes[word]));
      for (std::uint32_t i = 0; i < tile.rows.count; ++i) out[i] = words(records)[chosen[i] * width + word];
    }
    chosen = chosen.subspan(tile.rows.count);
    f(tile);
  }
  return true;
}

bool GpuPool::read(const PoolContext& context, const Selection& selection, TileReader reader) {
  const std::size_t width = stride();
  if (!has_memory_for(std::min(piece, tracker_.stored()) * (width + 4) * sizeof(float))) return false;
  List<float> records;
  List<std::uint32_t> living, fading;
  gpu::Span fetched{};
  const auto flush = [&] {
    const bool is_whole = unpack(context, records.data(), fading, [&](Tile& tile) { reader(tile, true); }) &&
                          unpack(context, records.data(), living, [&](Tile& tile) { reader(tile, false); });
    living.clear();
    fading.clear();
    return is_whole;
  };

  std::uint32_t fading_left = selection.with_fading ? fading_ : 0;
  std::uint32_t end = 0;
  for (const gpu::LifetimeTracker::Batch& batch : tracker_.batches()) {
    const std::uint32_t first = std::exchange(end, end + batch.stored) + batch.dropped;
    if ((batch.live == 0 && fading_left == 0) || batch.play >= context.plays().slot_count() ||
        !selection.has(batch.play))
      continue;
    // The tracker has the last word on how many live, where rounding has it a step apart from the GPU.
    std::uint32_t living_left = batch.live;
    for (std::uint32_t i = first; i < end; ++i) {
      if (i >= fetched.first + fetched.count) {
        if (!flush()) return false;
        fetched = {i, std::min(piece, tracker_.stored() - i)};
        records.resize(fetched.count * width);
        fetch(fetched, records.data());
      }
      const float steps_dead = records[(i - fetched.first + 1) * width - 1];
      std::uint32_t& left = steps_dead == 0 ? living_left : fading_left;
      if (left == 0 || steps_dead >= long_dead) continue;
      --left;
      (steps_dead == 0 ? living : fading).push_back(i - fetched.first);
    }
  }
  return flush();
}

std::unique_ptr<Pool> GpuPool::copy(gpu::Device* device) const {
  const std::uint32_t stored = tracker_.stored();
  std::unique_ptr<GpuPool> copied =
      device != nullptr && records_ == nullptr ? open(*device, passes_) : nullptr;
  for (std::uint32_t first = 0; copied && first < stored; first += piece) {
    const std::uint32_t count = std::min(piece, stored - first);
    float* const out = copied->records_->append(count);
    out != nullptr ? fetch({first, count}, out) : copied.reset();
  }
  if (!copied) {
    const std::uint64_t floats = std::uint64_t{stored} * stride();
    if (floats > PTRDIFF_MAX / sizeof(float) || !has_memory_for(floats * sizeof(float) + tracker_.bytes()))
      return nullptr;
    copied = std::make_unique<GpuPool>(passes_);
    copied->saved_ = List<float>(floats);
    if (stored != 0) fetch({0, stored}, copied->saved_.data());
  }
  copied->tracker_ = tracker_;
  copied->tracker_.trim();
  copied->fading_ = fading_;
  return copied;
}

}  // namespace sparkfield
