// One camera's picture of a host's scene, for web/src/scene/scene-table.ts. It lies in memory as
// tables, so that a frame crosses the boundary a fixed number of times.
#include "bindings/js_types.hpp"
#include "compiled/host_source.hpp"
#include "webgl/feedback/record_buffers.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

constexpr std::uint32_t texel_bytes = 16;
constexpr std::uint32_t row_bytes = texel_bytes * instance_texels_in_row;
// WebGPU takes this many, as does all but the oldest WebGL2 hardware.
constexpr std::uint32_t most_rows = 4096;

constexpr std::uint32_t whole_units(std::size_t bytes, std::uint32_t unit) {
  return (bytes + unit - 1) / unit;
}

// What the host writes before a plan, all as doubles. The depths of its transparent objects follow.
struct CameraRow {
  std::array<double, 16> view, projection;
  double sorting, culls, casts_shadows, layers, usual_layers, usual_order, lights;
};

// What it reads after. The lists are addresses.
struct Summary {
  std::uint32_t instances, rows, gpu_rows;
  std::uint32_t draws, draw_count, copies, copy_count, meshes, mesh_count, lights, light_count;
};

struct DrawRow {
  std::uint32_t key, instances, extras, is_on_gpu;
  Slab slab;
  std::uint16_t range, ranges;  // The second is 0 unless a compute device holds the instances.
  std::array<std::array<float, 4>, 1 + Material::most_inputs> vectors;  // From HostLayout::head on.
};

// Instances that are to be copied from a GL buffer to the rows of a texture.
struct CopyRow {
  std::uint32_t buffer, first_row, texels;
};

struct MeshRow {
  std::uint32_t key, count, matrices, colors;
  Layering layering;
};

// As HostLayout has an array, from its first byte.
std::array<float, 4> array_at(std::uint32_t offset, std::uint32_t stride) {
  const std::uint32_t texel = offset / texel_bytes;
  const std::uint32_t word = offset % texel_bytes / 4;
  const std::uint32_t step = stride / 4;
  return {static_cast<float>(texel), static_cast<float>(word), static_cast<float>(step), 0};
}

class SceneTable {
 public:
  std::uint32_t camera(std::uint32_t dividers) {
    given_.resize(sizeof(CameraRow) / sizeof(double) + dividers);
    return address_of(given_.data());
  }

  Status plan(World& world) {
    read_camera();
    summary_ = {};
    const Result<DrawList> list = world.draw_list(view_);
    if (!list) return list.status;
    if (!place_parts(list.value)) return Status::out_of_memory;
    draws_.clear();
    for (const DrawCall& draw : list.value.draws) add_draw(draw, list.value.parts[draw.part]);
    meshes_.clear();
    for (const auto& [material, layering, matrices, colors] : view_.meshes()) {
      if (!matrices.empty())
        meshes_.push_back({material->key, matrices.size(), address_of(matrices.data()),
                           address_of(colors.data()), layering});
    }
    summary_ = {0,
                summary_.rows,
                summary_.gpu_rows,
                address_of(draws_.data()),
                draws_.size(),
                address_of(copies_.data()),
                copies_.size(),
                address_of(meshes_.data()),
                meshes_.size(),
                address_of(view_.lights().data()),
                view_.lights().size()};
    return Status::ok;
  }

  // A host uploads whole textures, so it reads so many rows, of which `Summary::rows` matter.
  Status fill_rows(std::uint32_t rows) {
    if (!view_.buffer().extend(rows * (row_bytes / sizeof(float)))) return Status::out_of_memory;
    summary_.instances = address_of(view_.buffer().data());
    return Status::ok;
  }

  std::uint32_t summary() const { return address_of(&summary_); }

 private:
  // In bytes of its texture.
  struct PartPlace {
    std::uint32_t instances, lists;
  };

  void read_camera() {
    CameraRow row;
    std::memcpy(&row, given_.data(), sizeof row);
    SceneCamera& camera = view_.camera;
    std::ranges::copy(row.view, camera.view.begin());
    std::ranges::copy(row.projection, camera.projection.begin());
    camera.sorting = static_cast<SceneCamera::Sorting>(row.sorting);
    camera.culls = row.culls != 0;
    camera.casts_shadows = row.casts_shadows != 0;
    camera.layers = static_cast<std::uint32_t>(row.layers);
    camera.usual = {static_cast<std::uint32_t>(row.usual_layers), static_cast<float>(row.usual_order)};
    camera.lights = static_cast<std::uint32_t>(row.lights);
    camera.dividers.clear();
    for (std::size_t k = sizeof row / sizeof(double); k < given_.size(); ++k)
      camera.dividers.push_back(static_cast<float>(given_[k]));
  }

  // Lists follow the instances. What a GPU holds goes to a texture apart, from a row of its own.
  bool place_parts(const DrawList& list) {
    places_.clear();
    copies_.clear();
    std::size_t end = list.instances.size();
    for (const DrawPart& part : list.parts) {
      PartPlace& place = places_.emplace_back();
      if (part.records != nullptr) {
        const GLuint buffer = static_cast<const render::RecordBuffers*>(part.records)->instances();
        if (copies_.empty() || copies_.back().buffer != buffer) {
          copies_.push_back({buffer, summary_.gpu_rows, whole_units(part.record_bytes, texel_bytes)});
          summary_.gpu_rows += whole_units(part.record_bytes, row_bytes);
        }
        place.instances = copies_.back().first_row * row_bytes;
      }
      if (std::ranges::count(part.material->textures, MaterialTexture::Source::lists,
                             &MaterialTexture::source) == 0)
        continue;
      place.lists = whole_units(end, texel_bytes) * texel_bytes;
      end = place.lists + part.lists.words.size_bytes();
      if (!view_.buffer().extend(end / sizeof(float))) return false;
      std::memcpy(view_.buffer().data() + place.lists / sizeof(float), part.lists.words.data(),
                  part.lists.words.size_bytes());
    }
    summary_.rows = whole_units(end, row_bytes);
    return std::max(summary_.rows, summary_.gpu_rows) <= most_rows;
  }

  void add_draw(const DrawCall& draw, const DrawPart& part) {
    const PartPlace& place = places_[draw.part];
    DrawRow& row = draws_.emplace_back(DrawRow{part.material->key,
                                               draw.instances,
                                               part.extras,
                                               part.records != nullptr,
                                               draw.slab,
                                               draw.range,
                                               part.row ? draw.ranges : std::uint16_t{0},
                                               {}});
    const auto order = array_at(draw.order, 0);
    row.vectors[0] = {order[0], draw.order != no_offset ? order[1] : -1, static_cast<float>(part.points),
                      array_at(place.lists, 0)[0]};
    if (part.row) row.vectors[0][0] = static_cast<float>(*part.row);
    for (std::size_t k = 0; k < part.material->inputs.size(); ++k)
      row.vectors[1 + k] = array_at(place.instances + draw.inputs[k].offset, draw.inputs[k].stride);
  }

  SceneView view_;
  List<double> given_;
  Summary summary_{};
  List<PartPlace> places_;
  List<DrawRow> draws_;
  List<CopyRow> copies_;
  List<MeshRow> meshes_;
};

EMSCRIPTEN_DECLARE_VAL_TYPE(Reach);

// Its low corner and its high one, in x and y.
Reach reach_of(World& world) {
  const Result<Box> found = world.reach();
  if (!found || found.value.is_empty()) return Reach(val::undefined());
  const auto& [low, high] = found.value;
  return floats(std::array{low.raw[0], low.raw[1], high.raw[0], high.raw[1]}).call<Reach>("slice");
}

}  // namespace

EMSCRIPTEN_BINDINGS(scene_table) {
  emscripten::register_type<Reach>("Float32Array | undefined");
  emscripten::class_<SceneTable>("SceneTable")
      .constructor<>()
      .function("camera(dividers)", &SceneTable::camera)
      .function("plan(world)", &SceneTable::plan)
      .function("fillRows(rows)", &SceneTable::fill_rows)
      .function("summary", &SceneTable::summary);
  emscripten::function("reachOf(world)", &reach_of);
}

}  // namespace sparkfield::bindings
