// Times a manager used alone, through its four calls.
//   manager plain|sparkfield batches|singly
#include <memory>
#include <random>
#include <string_view>

#include "plain_manager.hpp"
#include "turns.hpp"

namespace sparkfield {
namespace {

// Every particle has a lifetime, and half also have a value and a tag. About 56,000 live.
template <class AnyManager>
class Loop {
 public:
  explicit Loop(bool adds_in_batches) : adds_in_batches_(adds_in_batches) {
    manager_.define_component();
    manager_.define_component();
    manager_.define_tag();
    // Drawn ahead, so that the generator's cost does not hide the managers'.
    std::mt19937 random;
    for (Birth& birth : births_) birth = {static_cast<std::uint32_t>(60 + random() % 121), random() % 2 == 0};
  }

  std::uint32_t frame() {
    const auto born =
        std::span(births_).subspan(frames_++ * 991 % (births_.size() - born_a_frame), born_a_frame);
    if (adds_in_batches_) {
      add_batch(born, false);
      add_batch(born, true);
    } else {
      for (const Birth& birth : born) add_batch({&birth, 1}, birth.has_value);
    }
    expire();
    join();
    arrange();
    return manager_.count(lifetime);
  }

  // The two managers order their arrays differently, so the sum takes no notice of order.
  void print_state() const {
    std::printf("{\"lifetimes\": %u, \"values\": %u, \"tags\": %u, \"sum\": %u}\n", manager_.count(lifetime),
                manager_.count(value), manager_.count(tag), sum());
  }

 private:
  enum : Component { lifetime, value, tag };
  struct Birth {
    std::uint32_t frames;
    bool has_value;
  };
  static constexpr std::size_t born_a_frame = 470;

  void add_batch(std::span<const Birth> born, bool has_value) {
    std::uint32_t count = 0;
    for (const Birth& birth : born) {
      if (birth.has_value != has_value) continue;
      data_[lifetime][manager_.count(lifetime) + count] = birth.frames;
      if (has_value) data_[value][manager_.count(value) + count] = birth.frames * frames_;
      ++count;
    }
    manager_.add(has_value ? ComponentSet{lifetime, value, tag} : ComponentSet{lifetime}, count);
  }

  [[gnu::noinline]] void expire() {
    for (std::uint32_t i = 0, count = manager_.count(lifetime); i < count; ++i) {
      if (--data_[lifetime][i] == 0) manager_.remove(lifetime, i);
    }
  }

  [[gnu::noinline]] void join() {
    for (std::uint32_t i = 0, count = manager_.count(value); i < count; ++i) {
      data_[value][i] += data_[lifetime][*manager_.component(value, i, lifetime)];
    }
  }

  [[gnu::noinline]] void arrange() {
    std::array<Remap, 512> table;
    for (ArrangeState state; !state.done;) {
      for (const Remap& remap : std::span(table).first(manager_.arrange(table, state))) {
        if (remap.type != Remap::Type::move) continue;
        std::uint32_t* const array = data_[remap.component].data();
        if (remap.count == 1) {
          array[remap.to] = array[remap.from];
        } else {
          std::copy(array + remap.from, array + remap.from + remap.count, array + remap.to);
        }
      }
    }
  }

  std::uint32_t sum() const {
    std::uint32_t total = 0;
    for (std::uint32_t i = 0; i < manager_.count(lifetime); ++i) {
      const std::optional<Index> at = manager_.component(lifetime, i, value);
      total += data_[lifetime][i] * (at ? data_[value][*at] : 1);
    }
    return total;
  }

  AnyManager manager_;
  std::array<std::array<std::uint32_t, Manager::capacity>, 2> data_{};
  std::array<Birth, 20000> births_{};
  std::uint32_t frames_ = 0;
  bool adds_in_batches_;
};

template <class AnyManager>
void run(bool adds_in_batches) {
  const auto loop = std::make_unique<Loop<AnyManager>>(adds_in_batches);
  take_turns([&] { return loop->frame(); });
  loop->print_state();
}

}  // namespace
}  // namespace sparkfield

int main(int count, char** arguments) {
  using namespace sparkfield;
  if (count != 3) return 2;
  const bool adds_in_batches = arguments[2] == std::string_view("batches");
  arguments[1] == std::string_view("plain") ? run<PlainManager>(adds_in_batches)
                                            : run<Manager>(adds_in_batches);
}
