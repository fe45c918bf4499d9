#include "runtime/plays/plays.hpp"
#include <cmath>

#include "math/random.hpp"

namespace sparkfield {

Plays::Plays(const CompiledEffect& effect)
    : table(effect.play_fields, effect.input_count()),
      motion(effect.eased_params),
      listeners(effect.kinds.size()),
      effect_(&effect),
      counts_(effect.kinds.size()) {
  table.lists = ListTable(effect.list_numbers);
}

std::size_t Plays::bytes() const {
  const std::size_t words = table.field_count() + effect_->list_numbers + 2 * effect_->kinds.size();
  std::size_t of_meshes = 0;
  for (const MeshEmitter& mesh : meshes_) of_meshes += mesh.bytes();
  return of_meshes + plays_.size() * (2 * sizeof(Play) + words * sizeof(float)) +
         attachments_.size() * sizeof(Attachment);
}

void Plays::resize() {
  plays_.resize(slot_count());
  counts_.resize(slot_count());
  attachments_.resize(std::min(attachments_.size(), slot_count()));
  meshes_.resize(std::min(meshes_.size(), slot_count()));
  listeners.keep_only(slot_count());
  clocks.resize(slot_count());
  table.resize(slot_count());
  table.set_lone_slot(taken().size() == 1 ? std::optional<std::size_t>(taken()[0]) : std::nullopt);
}

std::size_t Plays::open(std::uint32_t serial, std::size_t effect_place, const PlaySettings& settings,
                        const ParentMatrix* parent, std::span<const ParamValue> params) {
  const std::size_t slot = slots_.take();
  resize();
  plays_[slot] = {play_id(serial, effect_place, slot), settings};
  if (parent != nullptr) {
    attachments_.resize(std::max(attachments_.size(), slot + 1));
    attachments_[slot] = Attachment(*parent);
  }
  table.set(field::rate, slot, 1);
  table.set(field::lost_epoch, slot, std::array{0.0F, 0.0F});
  table.set(field::teleports, slot, 0);
  set_opacity(slot, settings.opacity);
  table.set(field::density, slot, 1);
  table.set(field::seed, slot, 0);
  publish_hidden(slot);
  for (const CompiledParam& param : effect_->params) {
    std::span<const float> value = param.value;
    for (const ParamValue& given : params)
      value = &effect_->params[given.param] == &param ? given.value : value;
    write_param(slot, param, value);
  }
  motion.place(slot, pose_by_settings(slot, {0, 0, 0, 0, 0, 0, 1, 1}), table);
  return slot;
}

void Plays::finish_empty(FunctionRef<void(const Play&)> f) {
  for (const std::uint16_t slot : emptied_) {
    if (!is_empty(slot) || std::exchange(plays_[slot].is_finished, true)) continue;
    finished_.push_back(slot);
    f(plays_[slot]);
  }
  emptied_.clear();
}

void Plays::release_finished() {
  if (finished_.empty()) return;
  for (const std::size_t slot : finished_) {
    listeners.forget(slot);
    motion.forget(slot);
    if (slot < attachments_.size()) attachments_[slot] = {};
    if (slot < meshes_.size()) meshes_[slot] = {};
    plays_[slot] = {};
    slots_.release(slot);
  }
  finished_.clear();
  resize();
}

std::uint32_t Plays::end(std::size_t slot, bool endless_only) {
  Play& play = plays_[slot];
  play.settings.is_stopped = 1;
  play.is_cleared |= !endless_only;
  play.is_kept_open = false;
  ++play.revision;
  publish_hidden(slot);
  const std::uint32_t before = counts_.of_play(slot);
  for (const Kind& kind : effect_->kinds) {
    if (play.has_ended(kind.is_endless)) counts_.add(slot, kind.index, 0 - counts_.of(slot, kind.index));
  }
  check_later(slot);
  return before - counts_.of_play(slot);
}

Pose Plays::pose_by_settings(std::size_t slot, const Pose& last) {
  const PlaySettings& settings = plays_[slot].settings;
  if (Attachment* const attachment = attachment_of(slot)) {
    attachment->take(settings);
    return attachment->pose(last);
  }
  const auto [x, y, z] = settings.position.rounded();
  const Quaternion turn = quaternion_of(settings);
  return {x, y, z, turn[0], turn[1], turn[2], turn[3], static_cast<float>(settings.scale)};
}

void Plays::aim(std::size_t slot, const Pose& pose) {
  if (pose[field::scale] != table.get(field::shown + field::scale, slot)) table.set_rescaled();
  motion.aim(slot, field::origin, pose, table);
}

void Plays::aim_by_settings(std::size_t slot) {
  aim(slot, pose_by_settings(slot, table.pose(slot, field::shown)));
}

void Plays::jump(std::size_t slot, const Pose& from) {
  const float teleports = table.get(field::teleports, slot) + 1;
  if (!std::equal(from.begin(), from.begin() + 3, table.pose(slot, field::shown).begin()))
    table.set(field::teleports, slot, teleports < field::most_teleports ? teleports : 0);
  motion.jump(slot, table);
}

void Plays::reopen(std::size_t slot, double world_time) {
  Play& play = plays_[slot];
  play.settings.is_stopped = 0;
  play.is_cleared = false;
  play.is_kept_open = play.settings.is_paused != 0;
  play.refills = 0;
  publish_hidden(slot);
  motion.place(slot, table.pose(slot, field::shown), table);
  clocks.rewind(slot, world_time, table);
}

void Plays::step_fades(float dt, FunctionRef<void(std::size_t)> f) {
  if (!std::exchange(has_fades_, false)) return;
  List<std::uint16_t> over;  // `f` may free slots.
  for (const std::uint16_t slot : taken()) {
    PlaySettings& settings = plays_[slot].settings;
    if (settings.fade_rate == 0 || plays_[slot].is_finished) continue;
    settings.unfaded = std::max(0.0, settings.unfaded - settings.fade_rate * dt * life_margin);
    set_opacity(slot, settings.opacity);
    has_fades_ = true;
    if (settings.unfaded == 0) over.push_back(slot);
  }
  for (const std::size_t slot : over) f(slot);
}

void Plays::move_to(std::size_t slot, const Exact<3>& position) {
  plays_[slot].settings.position = position;
  if (attachment_of(slot) != nullptr) return aim_by_settings(slot);
  motion.aim(slot, field::origin, position.rounded(), table);
}

void Plays::teleport(std::size_t slot, const Exact<3>& position) {
  const Pose from = table.pose(slot, field::shown);
  move_to(slot, position);
  jump(slot, from);
  if (Attachment* const attachment = attachment_of(slot)) attachment->is_to_jump = true;
  if (MeshEmitter* const emitter = mesh(slot)) emitter->is_to_jump = true;
}

void Plays::set_turn(std::size_t slot, const Exact<4>& turn, bool is_quaternion) {
  PlaySettings& settings = plays_[slot].settings;
  settings.turn = turn;
  settings.is_quaternion = is_quaternion ? 1 : 0;
  aim_by_settings(slot);
}

void Plays::set_scale(std::size_t slot, double scale) {
  plays_[slot].settings.scale = scale;
  aim_by_settings(slot);
}

void Plays::set_clock(std::size_t slot, double time_scale, bool is_paused) {
  PlaySettings& settings = plays_[slot].settings;
  settings.time_scale = time_scale;
  settings.is_paused = is_paused ? 1 : 0;
  clocks.set_rate(slot, settings.rate());
  if (!is_paused && std::exchange(plays_[slot].is_kept_open, false)) check_later(slot);
}

void Plays::set_hidden(std::size_t slot, bool is_hidden) {
  plays_[slot].settings.is_hidden = is_hidden ? 1 : 0;
  publish_hidden(slot);
}

void Plays::set_opacity(std::size_t slot, double opacity) {
  PlaySettings& settings = plays_[slot].settings;
  settings.opacity = opacity;
  table.set(field::opacity, slot, static_cast<float>(opacity * settings.unfaded));
}

void Plays::fade_out(std::size_t slot, double seconds) {
  PlaySettings& settings = plays_[slot].settings;
  settings.fade_rate = settings.unfaded / seconds;
  has_fades_ = true;
}

void Plays::set_target(std::size_t slot, std::span<const TargetBox> boxes) {
  if (!effect_->reads_target || boxes.empty()) return;
  ++plays_[slot].revision;
  write_param(slot, effect_->params.back(), target::numbers_of(boxes));
}

void Plays::set_layering(std::size_t slot, double layers, double render_order) {
  plays_[slot].settings.layers = layers;
  plays_[slot].settings.render_order = render_order;
  has_layering_ = has_layering_ || !std::isnan(layers) || !std::isnan(render_order);
}

void Plays::publish_hidden(std::size_t slot) {
  const Play& play = plays_[slot];
  table.set(field::hidden, slot,
            play.is_cleared || play.settings.is_unseen() ? 2.0F
            : play.has_ended(true)                       ? 1.0F
                                                         : 0.0F);
}

void Plays::set_seed(std::size_t slot, std::uint32_t seed) {
  plays_[slot].seed = seed;
  table.set(field::seed, slot, static_cast<float>(1 + (scramble(seed) >> 11U)));
}

void Plays::set_lod(std::size_t slot, const Lod& lod) {
  plays_[slot].settings.lod = lod;
  has_lod_ = has_lod_ || lod.is_valid();
}

void Plays::set_density(std::size_t slot, float density, bool is_asleep) {
  PlaySettings& settings = plays_[slot].settings;
  has_lod_ = has_lod_ || density < 1;
  if (density != table.get(field::density, slot)) table.set(field::density, slot, density);
  if (is_asleep == (settings.is_asleep != 0)) return;
  settings.is_asleep = is_asleep ? 1 : 0;
  ++plays_[slot].revision;
  clocks.set_rate(slot, settings.rate());
  publish_hidden(slot);
}

void Plays::set_mesh(std::size_t slot, MeshEmitter mesh) {
  meshes_.resize(std::max(meshes_.size(), slot + 1));
  meshes_[slot] = std::move(mesh);
}

void Plays::shift(const Vec3& origin) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const std::size_t placement : {field::origin, field::old_placement, field::shown})
      table.subtract(placement + axis, origin[axis], taken());
  }
  for (const std::size_t slot : taken()) {
    Attachment* const attachment = attachment_of(slot);
    if (attachment != nullptr) attachment->shift(origin);
    for (std::size_t axis = 0; axis < 3 && attachment == nullptr; ++axis)
      plays_[slot].settings.position[axis] -= origin[axis];
  }
  for (MeshEmitter& mesh : meshes_) mesh.shift(origin);
}

void Plays::write_param(std::size_t slot, const CompiledParam& param, std::span<const float> value) {
  if (param.is_list) return table.lists.set(slot, param.first, value);
  for (std::size_t k = 0; k < value.size(); ++k) table.set(field::param(param.first + k), slot, value[k]);
}

void Plays::set_param(std::size_t slot, const ParamValue& given) {
  const CompiledParam& param = effect_->params[given.param];
  ++plays_[slot].revision;
  write_param(slot, param, given.value);
  if (!param.is_list) motion.ease_params(slot, param.first, given.value.size(), table);
}

void Plays::follow(std::size_t slot, const ParentMatrix& parent, bool jumps) {
  Attachment* const attachment = attachment_of(slot);
  if (attachment == nullptr) return;
  jumps |= std::exchange(attachment->is_to_jump, false);
  if (!attachment->follow(parent)) return;
  const Pose from = table.pose(slot, field::shown);
  aim(slot, attachment->pose(from));
  if (jumps) jump(slot, from);
}

void Plays::listen(std::size_t slot, std::size_t type, std::uint8_t events) {
  listeners.set(slot, type, events);
  // The start type may have a second kind.
  if (effect_->root_kind().type == type) listeners.set(slot, effect_->root.target, events);
}

void Plays::begin_step(const Environment& environment, const Step& step, double wall_time) {
  clocks.wind(taken(), step.dt, table);
  motion.approach_targets(wall_time, table);
  publish(environment, step);
  if (!effect_->reads_time) return;
  for (const std::size_t slot : taken()) clocks.publish(slot, step.time, table);
}

void Plays::publish(const Environment& environment, const Step& step) {
  table.publish(environment, step);
  // What someone listens for is never thinned.
  for (const Kind& kind : effect_->kinds) {
    const float density = environment.density * (kind.is_ambient ? environment.ambient_density : 1);
    table.set_density(kind.index, listeners.has_any(kind.index) ? 1 : density);
  }
}

}  // namespace sparkfield
