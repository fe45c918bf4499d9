// The world, for web/src/world. Calls that give `unsigned` give a Reply.
#include "world/world.hpp"

#include <emscripten/bind.h>

#include "bindings/field_reader.hpp"
#include "bindings/reply.hpp"

namespace sparkfield {
namespace {

using emscripten::val;

// These cross as addresses, which TypeScript owns and hands back.
template <class T>
T* at(unsigned address) {
  return reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr)
}

PlayId play_id(double id) { return static_cast<PlayId>(id); }

unsigned reply_finished(const World& world, Status status) {
  Reply reply(status);
  for (const PlayId id : world.finished()) reply.add(static_cast<double>(id));
  return reply.send();
}

void add_groups(Reply& reply, std::span<const Reading::Group> groups) {
  for (const Reading::Group& group : groups) reply.add_address(group.particle).add(group.count);
}

std::vector<Param> read_params(const val& holder) {
  std::vector<Param> params;
  FieldReader(holder).list("params", params, limits::params);
  return params;
}

World* create(unsigned capacity, unsigned seed, double fixed_step) {
  return World::create({capacity, seed, fixed_step}).value.release();
}

unsigned compile(World& world, const val& source) {
  [[clang::no_destroy]] static std::string problem;
  Effect effect;
  Result<EffectHandle> compiled = FieldReader(source).read(effect)
                                      ? world.compile(std::move(effect))
                                      : Result<EffectHandle>::failure(Status::out_of_memory);
  problem = std::move(compiled.problem);
  if (!compiled) return Reply(compiled.status).add_address(problem.c_str()).send();
  const bool is_endless = compiled.value->is_endless();
  return Reply(Status::ok)
      .add_address(new EffectHandle(std::move(compiled.value)))
      .add(is_endless ? 1 : 0)
      .send();
}

unsigned play(World& world, unsigned effect, const val& options) {
  std::vector<float> n;
  FieldReader(options).table("numbers", n, 1, {});
  const Result<PlayId> id = world.play(
      *at<EffectHandle>(effect), {{n[0], n[1], n[2]}, {n[3], n[4], n[5]}, n[6], n[7], read_params(options)});
  return Reply(id.status).add(static_cast<double>(id.value)).send();
}

unsigned set_params(World& world, double id, const val& holder) {
  Status status = Status::ok;
  for (const Param& param : read_params(holder)) status = world.set_param(play_id(id), param);
  return Reply(status).send();
}

// The order is that of `Command` in web/src/world/link.ts.
enum class Command : std::uint8_t {
  step,
  advance,
  clear,
  emit,
  stop,
  clear_play,
  move_to,
  teleport,
  rotate,
  scale,
  wind,
  time_scale,
  density,
};

// The calls that take only numbers share one binding, since each binding costs bytes.
unsigned command(World& world, unsigned which, double play, double a, float b, float c) {
  const PlayId id = play_id(play);
  const Vec3 v{static_cast<float>(a), b, c};
  const auto status_only = [](Status status) { return Reply(status).send(); };
  switch (static_cast<Command>(which)) {
    case Command::step:
      return reply_finished(world, world.step(a));
    case Command::advance:
      return reply_finished(world, world.advance(a));
    case Command::clear:
      return reply_finished(world, world.clear());
    case Command::emit:
      return reply_finished(world, world.emit(id, a < 0 ? std::nullopt : std::optional(v[0])));
    case Command::stop:
      return reply_finished(world, world.stop(id));
    case Command::clear_play:
      return reply_finished(world, world.clear(id));
    case Command::move_to:
      return status_only(world.move_to(id, v));
    case Command::teleport:
      return status_only(world.teleport(id, v));
    case Command::rotate:
      return status_only(world.set_rotation(id, v));
    case Command::scale:
      return status_only(world.set_scale(id, v[0]));
    case Command::wind:
      return status_only(world.set_wind(v));
    case Command::time_scale:
      return status_only(world.set_time_scale(v[0]));
    case Command::density:
      return status_only(world.set_density(v[0]));
  }
  return status_only(Status::invalid_argument);
}

unsigned figures(World& world, double id) {
  const Stats& stats = world.stats();
  return Reply(Status::ok)
      .add(world.count())
      .add(world.time())
      .add(stats.born)
      .add(stats.died)
      .add(stats.dropped)
      .add(world.count(play_id(id)))
      .send();
}

unsigned counts(World& world) {
  Reply reply(Status::ok);
  add_groups(reply, world.count_by_kind());
  return reply.send();
}

unsigned pack(World& world, float x, float y, float z) {
  const Result<Instances> packed = world.pack({x, y, z});
  Reply reply(packed.status);
  for (const Batch& batch : packed.value.batches) {
    const Look& look = *batch.look;
    reply.add(batch.id).add_address(batch.particle).add(batch.count).add(static_cast<int>(look.blend));
    reply.add_address(batch.curves).add(look.trail ? look.trail->points : 0);
    for (const std::uint32_t offset : batch.offsets) {
      reply.add_address(offset != Batch::absent ? &packed.value.data[offset] : nullptr);
    }
  }
  return reply.send();
}

unsigned read(World& world) {
  const Result<Reading> result = world.read();
  const Reading& r = result.value;
  Reply reply(result.status);
  reply.add_address(r.position.data()).add_address(r.velocity.data()).add_address(r.age.data());
  reply.add_address(r.size.data()).add_address(r.color.data());
  add_groups(reply, r.groups);
  return reply.send();
}

// With a negative size it only looks the name up.
unsigned component_number(World& world, const std::string& name, int size) {
  if (size < 0) {
    const std::optional<Component> found = world.find_component(name);
    return Reply(Status::ok).add(found ? *found : -1).send();
  }
  const Result<Component> defined = world.define_component(name, size);
  return Reply(defined.status).add(defined.value).send();
}

unsigned add_system(World& world, const val& source) {
  UserSystem system{static_cast<Phase>(source["phase"].as<unsigned>())};
  std::vector<float> members;
  for (const auto& [name, set] : {std::pair{"with", &system.with}, std::pair{"without", &system.without}}) {
    FieldReader(source).table(name, members, 1, {});
    for (const float member : members) set->insert(static_cast<Component>(member));
  }
  system.run = [run = source["run"]](const SystemRun& rows) {
    run(Reply(Status::ok).add_address(&rows).add(rows.count()).add(rows.dt()).add(rows.time()).send());
  };
  return Reply(world.add_system(std::move(system))).send();
}

unsigned address_of(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

unsigned snapshot(World& world) {
  Result<std::unique_ptr<Snapshot>> taken = world.snapshot();
  return Reply(taken.status).add_address(taken.value.release()).send();
}

}  // namespace

EMSCRIPTEN_BINDINGS(world) {
  emscripten::class_<World>("World")
      .class_function("create", &create, emscripten::allow_raw_pointers())
      .function("compile", &compile)
      .function("play", &play)
      .function("setParams", &set_params)
      .function("command", &command)
      .function("figures", &figures)
      .function("counts", &counts)
      .function("pack", &pack)
      .function("read", &read)
      .function("component", &component_number)
      .function("addSystem", &add_system)
      .function("snapshot", &snapshot)
      .function(
          "restore",
          +[](World& world, unsigned taken) { return Reply(world.restore(*at<Snapshot>(taken))).send(); });

  emscripten::function(
      "freeEffect", +[](unsigned effect) { delete at<EffectHandle>(effect); });
  emscripten::function(
      "freeSnapshot", +[](unsigned taken) { delete at<Snapshot>(taken); });
  emscripten::function(
      "runRandom", +[](unsigned run) { return address_of(at<SystemRun>(run)->random().data()); });
  emscripten::function(
      "runValues", +[](unsigned run, unsigned c, unsigned axis) {
        return address_of(at<SystemRun>(run)->values(c, axis).data());
      });
  emscripten::function(
      "runRemove", +[](unsigned run, unsigned index) { at<SystemRun>(run)->remove(index); });
}

}  // namespace sparkfield
