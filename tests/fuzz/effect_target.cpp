// An effect made from bytes is refused with a reason, or else plays soundly under any calls.
#include <gtest/gtest.h>

#include <cmath>
#include <utility>

#include "fuzz/byte_fields.hpp"
#include "world/world.hpp"

namespace sparkfield {
namespace {

bool is_finite(std::span<const float> numbers) { return is_within(numbers, 3e38F); }

void expect_sound(World& world, std::span<const PlayId> plays) {
  std::uint32_t by_play = 0;
  std::uint32_t by_kind = 0;
  for (const PlayId id : plays) by_play += world.count(id);
  for (const Reading::Group& group : world.count_by_kind()) by_kind += group.count;
  EXPECT_EQ(by_play, world.count());
  EXPECT_EQ(by_kind, world.count());
  EXPECT_EQ(world.stats().born - world.stats().died, world.count());
  EXPECT_TRUE(std::isfinite(world.stats().dropped));

  const Reading seen = world.read().value;
  EXPECT_TRUE(is_finite(seen.position) && is_finite(seen.velocity) && is_finite(seen.age) &&
              is_finite(seen.size));
  const Instances instances = world.pack().value;
  for (const Batch& batch : instances.batches) {
    const std::size_t trail = std::size_t{4} * batch.drawable->strip_points;
    std::array<std::size_t, attribute_count> widths{};
    std::ranges::copy(attribute_widths, widths.begin());
    widths[static_cast<std::size_t>(Attribute::trail)] = trail;
    // These hold bits, and not floats.
    for (const Attribute bits : {Attribute::color, Attribute::ribbon_id})
      widths[static_cast<std::size_t>(bits)] = 0;
    // The values after those are parts of formulas, which may be anything until a pixel has its result.
    for (std::size_t a = 0; a < static_cast<std::size_t>(Attribute::values); ++a) {
      if (batch.offsets[a] == no_offset) continue;
      const auto data = instances.data.subspan(batch.offsets[a], sizeof(float) * widths[a] * batch.count);
      EXPECT_TRUE(is_finite({reinterpret_cast<const float*>(data.data()), data.size() / sizeof(float)}))
          << "attribute " << a;
    }
  }
}

// Most random types break some rule between fields, and would never play.
void reconcile(ParticleType& type, bool is_start, Bytes& bytes) {
  bool may_keep = is_start;
  for (Emission& emission : type.emit) {
    if (!may_keep || emission.on != Emission::On::stream) emission.keep.reset();
    may_keep = may_keep && !emission.keep;
    emission.shape.path = "wedge";
  }
  if (is_start || !bytes.one_in(3)) type.part = {};
  for (Collider& collider : type.colliders) collider.path = "wedge";
  bool has_solver = false;
  for (Force& force : type.forces) {
    const bool solves = std::holds_alternative<Contact>(force) || std::holds_alternative<Fluid>(force);
    if (solves && std::exchange(has_solver, true)) force = Flock();
  }
  if (!type.look) return;
  Look& look = *type.look;
  if (look.mesh) look.surface.reset();
  // With so much else, these would take a strip past the attributes of a shader.
  if (look.strip() != nullptr && !bytes.one_in(4)) {
    look.flipbook.frame.reset();
    look.distortion.reset();
  }
  if (look.trail || look.sort) look.ribbon.reset();
  if (look.ribbon || look.sort) look.newest_behind = false;
  if (look.flipbook.frame) look.flipbook.fps = -1;
  if (bytes.one_in(2)) look.mesh.reset();
  if (look.light && look.mesh) look.light->normal_map.reset();
  if (look.light && look.light->normal_map) look.light->normal_map = "map";
  if (bytes.one_in(4))
    look.opacity =
        Value::formula("sample(images.map, uv / age).a * params.list[normal.x / dt] * random(index + uv.x)");
  if (!look.mesh) return;
  look.stretch = 0;
  const auto mend = [&](Mesh& mesh) {
    mesh.solid = look.mesh->solid;
    mesh.positions.resize(9, 1);
    mesh.normals.resize(bytes.one_in(2) ? 9 : 0);
    mesh.uvs.resize(bytes.one_in(2) ? 6 : 0);
    mesh.indices = {2, 0, 1};
  };
  mend(*look.mesh);
  std::ranges::for_each(look.other_meshes, mend);
}

class Player {
 public:
  Player(World& world, EffectHandle effect, Bytes& bytes)
      : world_(world), effect_(std::move(effect)), bytes_(bytes), fields_(bytes) {}

  Status play() {
    const Result<PlayId> id =
        world_.play(effect_, {vector(), vector(), scale(), bytes_.one_in(4) ? 0.1F : 0});
    plays.push_back(id.value);
    return id.status;
  }

  Status call() {
    const PlayId id = plays[bytes_.below(plays.size())];
    switch (bytes_.below(24)) {
      case 1:
        return play();
      case 2:
        return world_.move_to(id, vector());
      case 3:
        return world_.teleport(id, vector());
      case 4:
        return world_.set_rotation(id, vector());
      case 5:
        return world_.set_scale(id, scale());
      case 6:
        return world_.set_param(id, {"v", {param(), param(), param()}});
      case 7:
        return world_.set_param(id, {"c", {param(), param(), param(), param()}});
      case 8:
        return bytes_.one_in(2) ? world_.emit(id) : world_.emit(id, fields_.real(0, limits::births));
      case 9:
        return bytes_.one_in(2) ? world_.stop(id) : world_.clear(id);
      case 10:
        return world_.set_wind(vector());
      case 11:
        return world_.set_density(fields_.real(0, 1));
      case 12:
        return world_.set_time_scale(fields_.real(0, 2));
      case 13:
        return snapshot_ ? world_.restore(*snapshot_) : world_.clear();
      case 14:
        return (snapshot_ = world_.snapshot().value) ? Status::ok : Status::out_of_memory;
      case 15:
      case 16:
      case 17:
        return world_.advance(fields_.real(0, 2) / 50);
      default:
        return world_.step(fields_.real(0, 2) / 8);
    }
  }

  std::vector<PlayId> plays;

 private:
  float place() { return fields_.real(-limits::magnitude, limits::magnitude); }
  float param() { return fields_.real(-limits::births, limits::births); }
  float scale() { return fields_.real(1 / limits::scale, limits::scale); }
  Vec3 vector() { return {place(), place(), place()}; }

  World& world_;
  EffectHandle effect_;
  Bytes& bytes_;
  ByteFields fields_;
  std::unique_ptr<Snapshot> snapshot_;
};

}  // namespace

bool fuzz_effect(Bytes bytes) {
  const std::uint32_t capacity = 1 + bytes.below(100);
  const std::unique_ptr<World> world = World::create({capacity, bytes.byte()}).value;
  Effect effect{ByteFields::type_name(0), ByteFields::params(), std::vector<ParticleType>(ByteFields::types)};
  effect.params.push_back({"list", {0.5F, -2, 1e12F}, true});
  effect.images = {{"map"}};
  effect.paths = {{"wedge", {0, 0, 1, 4, 0, 0, 0, 3, 0, 0, 0, 0}}};
  ByteFields fields(bytes);
  for (std::uint32_t i = 0; i < ByteFields::types; ++i) {
    effect.particles[i].describe(fields);
    effect.particles[i].name = ByteFields::type_name(i);
    if (!bytes.one_in(16)) reconcile(effect.particles[i], i == 0, bytes);
  }
  const Result<EffectHandle> compiled = world->compile(std::move(effect));
  EXPECT_EQ(compiled.problem.empty(), bool(compiled));
  if (!compiled) return false;

  for (std::uint32_t& pixel : compiled.value->images[0]->replace(3, 2)) pixel = bytes.below(65536) * 65537U;
  Player player(*world, compiled.value, bytes);
  player.play();
  for (int calls = 0; calls < 40 && !bytes.empty() && !testing::Test::HasFailure(); ++calls) {
    const Status status = player.call();
    EXPECT_TRUE(status == Status::ok || status == Status::invalid_argument);
    EXPECT_LE(world->count(), capacity);
    expect_sound(*world, player.plays);
  }
  for (const PlayId id : player.plays) EXPECT_EQ(world->clear(id), Status::ok);
  EXPECT_EQ(world->count(), 0U);
  EXPECT_TRUE(world->count_by_kind().empty());
  return world->stats().born > static_cast<double>(player.plays.size());
}

}  // namespace sparkfield
