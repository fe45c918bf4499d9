// Where an emitter puts its children, and how fast. It runs on the newborn, who each carry a copy of the
// planes of their emitter that it turns out to need.
#include "compiler/systems/legacy.hpp"
#include "compiler/systems/shapes.hpp"
#include "compiler/systems/systems.hpp"
#include "math/trig.hpp"

namespace sparkfield {
namespace {

void store_launch(Source& source, const KindDraft& target, const Number3& position, const Number3& velocity,
                  const Color& color, Number size) {
  store3(source.launch, slot_in(component::position), position);
  if (target.has(component::velocity)) store3(source.launch, slot_in(component::velocity), velocity);
  if (target.inherits_color)
    source.launch.add(program::store(slot_in(component::color), pack_color(color).as_number()));
  if (target.inherits_size) source.launch.add(program::store(slot_in(component::size), size));
}

}  // namespace

void record_launch(Builder& b, Source& source, const LookPlan& look) {
  const Emission& emission = b.emission_of(source);
  const auto inherit = [&](Slot plane, program::Rate /*rate*/, program::Type type) {
    const std::size_t place = source.heritage.find_or_add(plane);
    return program::load(slot_in(bank::heritage, place), program::rate::per_lane_and_step, type);
  };
  const auto inherit3 = [&](Slot first) {
    Number3 vector;
    for (std::size_t axis = 0; axis < 3; ++axis)
      vector[axis] = inherit(first + axis, 0, program::Type::number);
    return vector;
  };

  // The emitter as it was at each birth. A child in local space moves with the play anyway, so it is
  // placed as if the play stood still. A burst has no births to spread along a path, so it takes the
  // velocity after any bounce.
  Builder::Particle emitter = b.read_particle(inherit);
  const bool follows_play = b.kind.is_local && !b.target_of(source).is_local;
  const bool bounces = !b.type.colliders.empty() && !b.kind.is_local;
  const bool is_steered = Builder::sets(b.type, b.type.step, "position");
  const bool travels = follows_play || bounces || (is_steered && !b.kind.is_local);
  const bool hands_on_travel =
      follows_play || (travels && (emission.on == Emission::On::stream || is_steered));
  const Number dt = program::load(work::dt);
  const Number3 path = travels ? inherit3(work::travel) : emitter.velocity;
  const Number3 handed = source.samples_mesh ? program::load3(work::on_mesh_velocity)
                         : hands_on_travel   ? inherit3(work::handed)
                                             : emitter.velocity;
  emitter.position = emitter.position - path * dt;
  emitter.age = emitter.age - dt;
  Context of_emitter = b.context(emitter, b.step_dt, dt);

  // A curve follows the emitter's life, but each child has its own draws and place in the burst.
  Context newborn = of_emitter;
  newborn.key = program::load_bits(work::key, program::rate::per_lane);
  newborn[Context::index] = program::load(work::index);
  newborn[Context::count] = program::load(work::count);
  // The shape as a whole is placed by the emitter's draws, so that a burst keeps its form.
  Context of_burst = newborn;
  of_burst.key = emitter.key;
  const Number3 degrees = of_burst.vector(emission.shape.rotation);
  const Turn shape_turn = quaternion_from_degrees<Number>({degrees.x, degrees.y, degrees.z});
  const Placement shape{of_burst.vector(emission.shape.offset), program::Basis::from_quaternion(shape_turn)};

  const Placement play = b.placement();
  const Number3 normal = source.samples_mesh ? play.basis.turn_back(program::load3(work::on_mesh_normal))
                                             : of_emitter[Context::surface_normal].vector();
  newborn[Context::surface_normal] = normal;
  // In the play's own space, so that an emitter at rest heads along the play's +y.
  const Number3 up = emission.align_to_normal ? normal
                     : emission.align         ? unit_or_up(play.vector_to_local(handed))
                                              : Number3{0, 1, 0};
  const program::Basis heading = program::Basis::with_up(up);
  const Turn aim = emission.align_to_normal || source.samples_mesh ? Turn{0, 0, 0, 1} : emitted_turn(b);
  const auto to_world = [&](const Number3& vector) {
    return play.vector_to_world(program::Basis::from_quaternion(aim).turn(heading.turn(vector)));
  };

  ShapeSample sample = sample_shape(emission, newborn);
  if (source.samples_mesh) sample.direction = heading.turn_back(normal);
  if (emission.direction) sample.direction = unit_or_up(newborn.vector(*emission.direction));
  const Number3 direction =
      scatter(emission.shape, sample.direction, newborn.number(emission.spread), newborn);
  Number3 velocity = to_world(shape.vector_to_world(direction * newborn.number(emission.speed)));
  // A share above 1 compounds over generations.
  const Number share = newborn.number(emission.inherit.velocity);
  if (!share.is_zero()) velocity = hold_speed(velocity + handed * share);
  if (b.scope.facts.takes_emit_options && b.kind.hands_emit_velocity_to(b.target_of(source))) {
    const auto given = [&](std::size_t axis) { return b.emit_option(emitted::velocity + axis); };
    velocity = select(b.emit_option(emitted::has_velocity) > 0, {given(0), given(1), given(2)}, velocity);
  }

  Bits tint = emitter.tint;
  if (emission.inherit.color) {
    const Color color = look.whole(b, of_emitter, inherit).color;
    if (source.samples_mesh) sample.color = unpack_color(program::load_bits(work::on_mesh_color));
    // The emitter's colour has the tint in it already.
    if (b.type.look) tint = Bits(select(is_tinted(tint), Bits(~0U).as_number(), tint.as_number()));
    for (std::size_t c = 0; c < 3; ++c) sample.color[c] = sample.color[c] * color[c];
  }
  Number3 origin = source.samples_mesh ? program::load3(work::on_mesh) : emitter.position;
  if (emission.shape.type == Shape::Type::view) {
    const Number3 box = view_box(emission.shape, b.input3(input::view_size), play.scale);
    const Number3 share = std::exchange(sample.offset, {});
    origin = b.input3(input::view_center) + Number3{box.x * share.x, box.y * share.y, box.z * share.z};
  }
  const Number3 position = origin + to_world(shape.point_to_world(sample.offset));
  hand_down(b, source,
            {play.basis.turn(normal), tint, position, combined(aim, combined(turn_up_to(up), shape_turn))},
            inherit);
  store_launch(source, b.target_of(source), position, velocity, sample.color,
               emission.inherit.size ? look.whole(b, of_emitter, inherit).size : 1);
}

void record_root_launch(Builder& b, Source& root) {
  root.heritage = {slot_in(component::position, 0), slot_in(component::position, 1),
                   slot_in(component::position, 2)};
  root.inherited = {0, 1, 2};
  const Number3 normal = b.placement().basis.turn(program::Basis::from_quaternion(emitted_turn(b)).y);
  hand_down(b, root,
            {normal,
             b.scope.facts.takes_emit_options ? Bits(b.emit_option(emitted::tint, program::Type::bits)) : 0U},
            Builder::own_planes);
  store_launch(root, b.kind, program::load3(slot_in(bank::heritage)), {}, {1, 1, 1, 1}, 1);
}

}  // namespace sparkfield
