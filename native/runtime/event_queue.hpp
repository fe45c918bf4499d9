// What a call on a world has to tell: the plays that finished, and what happened to the particles that
// someone listens for.
#pragma once

#include "runtime/plays/play.hpp"
#include "runtime/tile.hpp"

namespace sparkfield {

struct PoolContext;

// Doubles throughout, so that a host can view a list of these as one array.
struct Event {
  enum class Type : std::uint8_t { birth, death, collision };
  static constexpr std::uint8_t bit(Type type) { return 1U << static_cast<unsigned>(type); }

  double play;
  double particle;  // The place of its type in the effect.
  double type;
  double time;                     // On the world's clock.
  std::array<double, 3> position;  // In the world.
  std::array<double, 3> velocity;  // Of a collision: on the way in.
  std::array<double, 3> normal;    // Of the surface that it hit. Otherwise 0.
  double collider;                 // The id of the world's that it hit or was killed by. Otherwise 0.
  // Where its variables start in `EventQueue::values`. Each is its size, and then so many numbers.
  double variables;
};

class EventQueue {
 public:
  // Empties it, for a call that is made at this time on the world's clock.
  void begin_call(double time);
  void begin_step(double end) { is_muted_ = end <= heard_until_; }
  // Says that the clock is set back from this time. What happens again up to there has been heard already.
  // But where events come late, those that were still on their way have not.
  void rewind_from(double time, bool has_late_events) {
    heard_until_ = std::max(heard_until_, time);
    heard_late_until_ = std::max(heard_late_until_, has_late_events ? last_late_ : time);
  }

  // The events of one type, in a tile that was just born or stepped.
  void report(Event::Type type, const PoolContext& context, const Tile& tile);
  // Likewise, of an earlier step, which the context has.
  void report_late(Event::Type type, const PoolContext& context, const Tile& tile);
  void report_finished(const Play& play) {
    finished_.push_back(play.id);
    last_settings_.push_back(play.settings);
  }

  std::span<const Event> events() const { return events_; }
  std::span<const float> values() const { return values_; }
  std::span<const PlayId> finished() const { return finished_; }
  // Of each of those.
  std::span<const PlaySettings> last_settings() const { return last_settings_; }

 private:
  List<Event> events_;
  List<float> values_;
  List<PlayId> finished_;
  List<PlaySettings> last_settings_;
  double heard_until_ = 0, heard_late_until_ = 0, last_late_ = 0;
  bool is_muted_ = false;
};

}  // namespace sparkfield
