// A node's level is the number of sums that it waits for, one after another. Pass 2L works out the nodes of
// level L, and pass 2L - 1 the sums of that level. A value that a later pass needs is kept in a plane.
#include "compiler/plan_neighbors.hpp"

#include <bit>
#include <numeric>

namespace sparkfield {
namespace {

using program::NodeId;
using program::Op;

// Bits, by pass.
using Passes = std::uint64_t;
constexpr std::size_t own_step = 63;
constexpr Passes only(std::size_t pass) { return Passes{1} << pass; }

// A plane, while it holds one value.
struct Held {
  Passes passes = 0;  // That write or read it.
  std::uint8_t plane = 0;
};
constexpr std::uint32_t not_held = UINT32_MAX;

struct NodeFacts {
  NodeId meaning = 0;  // What stands for it in a step.
  NodeId term = 0;     // Of a sum.
  std::uint8_t level = 0;
  bool is_own =
      false;  // It differs among the particles of a play. All else is worked out wherever it is needed.
  bool is_of_pair = false;
  bool is_transient = false;  // It reads a plane that only the first pass has.
  Passes needed_in = 0;
  std::uint32_t held = not_held;

  std::size_t pass() const { return 2 * level - (term != 0 ? 1 : 0); }
};

struct Participant {
  KindDraft& kind;
  List<NodeFacts> nodes{};
  std::size_t top_level = 0;

  NodeFacts& operator[](NodeId id) { return nodes[nodes[id].meaning]; }
  NodeId shown_as(const NeighborDraft::Read& read) const {
    const NodeId* found = kind.neighbors.find_shown(read.name);
    if (found == nullptr) found = kind.neighbors.find_shown(read.otherwise);
    return nodes[found != nullptr ? *found : program::Graph::zero].meaning;
  }
  // The passes in which a node is worked out, and not read from a plane.
  Passes worked_out_in(const NodeFacts& node) const {
    if (!node.is_own || node.is_of_pair) return node.needed_in;
    if (node.needed_in == 0) return 0;
    const bool is_in_step =
        node.term == 0 && !node.is_transient && (node.level == 0 || node.level == top_level);
    const Passes in_step = is_in_step ? node.needed_in & only(own_step) : 0;
    return in_step | (node.needed_in != in_step ? only(node.pass()) : 0);
  }
};

// What all the kinds show under one name.
struct Channel {
  NeighborDraft::Read read;
  Passes needed_in = 0;
  std::uint32_t held = not_held;
};

class NeighborPlanner {
 public:
  explicit NeighborPlanner(std::span<KindDraft> kinds) {
    for (KindDraft& kind : kinds) {
      if (kind.facts->has_neighbors) members_.push_back({kind});
    }
    for (Participant& member : members_) learn_nodes(member);
  }

  bool find_levels() {
    for (bool has_risen = true; has_risen && plan_.sum_passes <= limits::neighbor_passes;) {
      has_risen = false;
      for (Participant& member : members_) has_risen |= raise_levels(member);
    }
    return plan_.sum_passes <= limits::neighbor_passes;
  }

  bool plan() {
    for (Participant& member : members_) need_step(member);
    for (bool has_spread = true; has_spread;) {
      has_spread = false;
      for (Participant& member : members_) has_spread |= spread_needs(member);
    }
    hold_values();
    if (!give_planes()) return false;
    for (Participant& member : members_) write_passes(member);
    return std::ranges::all_of(
        plan_.members, [](const auto& member) { return member.results.size() <= limits::neighbor_planes; });
  }

  NeighborPlan take() { return std::move(plan_); }

 private:
  static void learn_nodes(Participant& member) {
    const KindGraph& graph = member.kind.graph;
    member.nodes.resize(graph.size());
    for (NodeId id = 0; id < graph.size(); ++id) member.nodes[id].meaning = id;
    for (const auto [node, with] : member.kind.step.move.replacements) member.nodes[node].meaning = with;
    for (const auto [node, term] : member.kind.neighbors.sums)
      member.nodes[node].term = member.nodes[term].meaning;

    // Leaves come first, since one may stand for a node before it.
    for (NodeId id = 0; id < graph.size(); ++id) {
      const program::Node& node = graph[id];
      member.nodes[id].is_own = node.op == Op::load && node.detail != slot_in(component::play);
      member.nodes[id].is_of_pair = node.op == Op::other;
      member.nodes[id].is_transient =
          node.op == Op::load && node.detail >= work::serial && node.detail < work::travel;
    }
    for (NodeId id = 0; id < graph.size(); ++id) {
      for (const NodeId operand : graph.operands_of(id)) {
        member.nodes[id].is_own |= member[operand].is_own;
        member.nodes[id].is_of_pair |= member[operand].is_of_pair;
        member.nodes[id].is_transient |= member[operand].is_transient;
      }
    }
  }

  bool raise_levels(Participant& member) {
    const KindGraph& graph = member.kind.graph;
    bool has_risen = false;
    for (NodeId id = 0; id < graph.size(); ++id) {
      NodeFacts& node = member.nodes[id];
      std::size_t level = node.term != 0 ? member.nodes[node.term].level + 1 : 0;
      for (const NodeId operand : graph.operands_of(id))
        level = std::max<std::size_t>(level, member[operand].level);
      for (std::size_t k = 0; k < members_.size() && graph[id].op == Op::other; ++k)
        level = std::max<std::size_t>(
            level, members_[k][members_[k].shown_as(member.kind.neighbors.reads[graph[id].detail])].level);
      level = std::min(level, limits::neighbor_passes + 1);
      has_risen |= std::exchange(node.level, level) != level;
      if (level != 0) node.is_transient = false;
      member.top_level = std::max(member.top_level, level);
    }
    plan_.sum_passes = std::max(plan_.sum_passes, member.top_level);
    return has_risen;
  }

  static List<EntryPoint*> steps_of(Kind::Stepping& stepping) {
    return {&stepping.predict, &stepping.move, &stepping.move_heard};
  }

  static void need_step(Participant& member) {
    for (const EntryPoint* entry : steps_of(member.kind.step)) {
      for (const program::Output& output : entry->outputs)
        member[output.values[0]].needed_in |= only(own_step);
    }
    const NeighborDraft& draft = member.kind.neighbors;
    for (const NodeId node : draft.place) member[node].needed_in |= only(0);
    for (const NeighborDraft::Reach& reach : draft.reaches) member[reach.node].needed_in |= only(0);
    member[draft.extent].needed_in |= only(0);
  }

  Channel& channel_of(const NeighborDraft::Read& read) {
    Channel* const found =
        std::ranges::find(channels_, read.name, [](const Channel& channel) { return channel.read.name; });
    return found != channels_.end() ? *found : channels_.emplace_back(Channel{read});
  }

  // Says whether a channel is needed in more passes now, which other kinds may have to hear of.
  bool spread_needs(Participant& member) {
    const KindGraph& graph = member.kind.graph;
    for (const Channel& channel : channels_) {
      NodeFacts& shown = member[member.shown_as(channel.read)];
      shown.needed_in |= only(2 * shown.level);
    }
    bool has_spread = false;
    for (NodeId id = graph.size(); id-- != 0;) {
      const Passes passes = member.worked_out_in(member.nodes[id]);
      if (passes == 0) continue;
      for (const NodeId operand : graph.operands_of(id)) member[operand].needed_in |= passes;
      if (member.nodes[id].term != 0) member.nodes[member.nodes[id].term].needed_in |= passes;
      if (graph[id].op != Op::other) continue;
      const NeighborDraft::Read& read = member.kind.neighbors.reads[graph[id].detail];
      Channel& channel = channel_of(read);
      has_spread |= (passes & ~channel.needed_in) != 0;
      channel.needed_in |= passes;
      // So that a chain of iterations is followed in one walk.
      NodeFacts& shown = member[member.shown_as(read)];
      shown.needed_in |= only(2 * shown.level);
    }
    return has_spread;
  }

  std::uint32_t hold(Passes passes) {
    held_.push_back({passes});
    return static_cast<std::uint32_t>(held_.size() - 1);
  }

  // The pass that writes a kind's part of a channel. What is not its own is written as late as can be.
  std::size_t pass_that_shows(Participant& member, const Channel& channel) const {
    const NodeFacts& shown = member[member.shown_as(channel.read)];
    return shown.is_own ? 2 * shown.level : std::countr_zero(channel.needed_in) - 1;
  }

  void hold_values() {
    hold(only(0) | only(own_step));  // The slot of the play.
    extent_ = hold(only(0));
    for (Channel& channel : channels_) {
      channel.held = hold(channel.needed_in);
      for (Participant& member : members_) {
        held_[channel.held].passes |= only(pass_that_shows(member, channel));
        // Its own later passes can read it there too.
        NodeFacts& shown = member[member.shown_as(channel.read)];
        if (shown.is_own && shown.term == 0 && shown.held == not_held) shown.held = channel.held;
      }
    }
    for (Participant& member : members_) {
      for (NodeFacts& node : member.nodes) {
        const Passes read_in = node.needed_in & ~member.worked_out_in(node);
        if (read_in == 0) continue;
        if (node.held == not_held) node.held = hold(0);
        held_[node.held].passes |= read_in | only(node.pass());
      }
    }
    for (const Participant& member : members_) {
      while (reaches_.size() < member.kind.neighbors.reaches.size()) reaches_.push_back(hold(only(0)));
    }
  }

  bool give_planes() {
    List<Passes> busy;
    for (std::size_t first = 0; first < own_step; ++first) {
      for (Held& held : held_) {
        if (static_cast<std::size_t>(std::countr_zero(held.passes)) != first) continue;
        const Passes span = (~Passes{0} >> std::countl_zero(held.passes)) & (~Passes{0} << first);
        Passes* free = std::ranges::find_if(busy, [&](Passes passes) { return (passes & span) == 0; });
        if (free == busy.end()) free = &busy.emplace_back();
        *free |= span;
        held.plane = static_cast<std::uint8_t>(free - busy.begin());
        if (first == 0) plan_.gathered.push_back(held.plane);
      }
    }
    plan_.planes = busy.size();
    plan_.extent = held_[extent_].plane;
    return busy.size() <= limits::neighbor_planes;
  }

  Slot slot_of(std::uint32_t held) const { return slot_in(bank::instance, held_[held].plane); }

  void write_passes(Participant& member) {
    KindDraft& kind = member.kind;
    const NeighborDraft& draft = kind.neighbors;
    NeighborPlan::Member& planned = plan_.members.emplace_back(NeighborPlan::Member{kind.index});
    planned.probe = {draft.probe.outputs, kind.step.move.replacements};
    planned.passes.resize(2 * plan_.sum_passes + 1);
    for (EntryPoint& pass : planned.passes) pass.replacements = kind.step.move.replacements;
    const auto leaf = [&](Op op, Slot slot, program::Type type) {
      return kind.graph.add({op, type, program::rate::per_lane_and_step, {}, slot});
    };
    const auto write = [&](std::size_t pass, Op op, std::uint32_t held, NodeId value) {
      EntryPoint& entry = planned.passes[pass];
      if (std::ranges::find(entry.outputs, slot_of(held), &program::Output::plane) == entry.outputs.end())
        entry.add({op, slot_of(held), {value}});
    };

    const NodeId play = leaf(Op::load, slot_in(component::play), program::Type::bits);
    write(0, Op::store, 0, play);
    write(0, Op::store, extent_, draft.extent);
    planned.passes[0].add({Op::record4, slot_in(bank::instance, NeighborPlan::places), draft.place});
    for (std::size_t k = 0; k < draft.reaches.size(); ++k) {
      write(0, Op::store, reaches_[k], draft.reaches[k].node);
      for (std::size_t target = 0; target < members_.size(); ++target) {
        if (members_[target].kind.type == draft.reaches[k].type)
          planned.targets.push_back({static_cast<std::uint16_t>(target), held_[reaches_[k]].plane});
      }
    }
    for (const Channel& channel : channels_)
      write(pass_that_shows(member, channel), Op::store, channel.held, member.shown_as(channel.read));

    for (std::size_t pass = 1; pass < planned.passes.size(); ++pass)
      planned.passes[pass].replacements.push_back({play, leaf(Op::load, slot_of(0), program::Type::bits)});
    for (const NeighborDraft::Read& read : draft.reads) {
      for (Passes left = member[read.node].needed_in; left != 0; left &= left - 1) {
        planned.passes[std::countr_zero(left)].replacements.push_back(
            {read.node, leaf(Op::other, slot_of(channel_of(read).held), program::Type::number)});
      }
    }

    for (NodeId id = 0; id < member.nodes.size(); ++id) {
      const NodeFacts& node = member.nodes[id];
      const Passes read_in = node.needed_in & ~member.worked_out_in(node);
      if (read_in == 0) continue;
      const program::Type type = kind.graph[id].type;
      write(node.pass(), node.term != 0 ? Op::sum : Op::store, node.held, node.term != 0 ? node.term : id);
      for (Passes left = read_in & ~only(own_step); left != 0; left &= left - 1)
        planned.passes[std::countr_zero(left)].replacements.push_back(
            {id, leaf(Op::load, slot_of(node.held), type)});
      if ((read_in & only(own_step)) == 0) continue;
      const NodeId result = leaf(Op::load, slot_in(bank::results, planned.results.size() % 256), type);
      planned.results.push_back(held_[node.held].plane);
      for (EntryPoint* entry : steps_of(kind.step)) entry->replacements.push_back({id, result});
    }
    for (EntryPoint* entry : steps_of(kind.first_step)) {
      for (const NeighborDraft::Sum& sum : draft.sums)
        entry->replacements.push_back({sum.node, program::Graph::zero});
    }
  }

  List<Participant> members_;
  List<Channel> channels_;
  List<Held> held_;
  std::uint32_t extent_ = 0;
  List<std::uint32_t> reaches_;  // The planes that each kind has its reaches in.
  NeighborPlan plan_;
};

}  // namespace

Result<NeighborPlan> plan_neighbors(std::span<KindDraft> kinds) {
  const auto refuse = [](const char* problem) {
    return Result<NeighborPlan>::failure(Status::limit_exceeded,
                                         std::string("particles: expected ") + problem, "particles");
  };
  for (const KindDraft& kind : kinds) {
    if (kind.neighbors.sums.size() > NeighborDraft::most_sums) return refuse("at most 4096 sums in a type");
  }
  NeighborPlanner planner(kinds);
  if (!planner.find_levels())
    return refuse(
        "at most 31 passes over neighbours; use fewer iterations, or fewer sums that read each other");
  if (!planner.plan()) return refuse("sums that need at most 250 numbers of a particle at a time");
  return {planner.take()};
}

}  // namespace sparkfield
