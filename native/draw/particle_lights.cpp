#include "draw/particle_lights.hpp"

#include "runtime/playing_effect.hpp"

namespace sparkfield {
namespace {

// Of one type. Among more, others that are as bright lie beside those that are passed over.
constexpr std::uint32_t most_candidates = 1024;

// In ranges.
float separation(const ParticleLights::Light& a, const ParticleLights::Light& b) {
  return norm(vector_of(a.position) - vector_of(b.position)) / std::min(a.range, b.range);
}

}  // namespace

void ParticleLights::choose(const Instances& instances, float* data, const SceneCamera& camera) {
  candidates_.clear();
  for (const Batch& batch : instances.batches) {
    const bool shines =
        batch.drawable->point_light.range != 0 && batch.has(Attribute::play) && !batch.is_dead;
    if (shines && camera.lights != 0) add_candidates(batch, data, camera);
  }
  lights_.clear();
  while (lights_.size() < camera.lights && !candidates_.empty()) {
    const Light best = std::ranges::max_element(candidates_, {}, &Candidate::score)->light;
    lights_.push_back(best);
    candidates_.erase_if([&](const Candidate& other) { return !(separation(best, other.light) > 0.2F); });
  }
}

void ParticleLights::add_candidates(const Batch& batch, float* data, const SceneCamera& camera) {
  const auto [intensity, range] = batch.drawable->point_light;
  for (std::uint32_t i = 0; i < batch.count; i += batch.count / most_candidates + 1) {
    const float* const position = batch.array(data, Attribute::position) + std::size_t{4} * i;
    if (!(position[3] >= 0)) continue;
    Rgba color = batch.drawable->curves
                     .color[static_cast<std::size_t>(std::min(position[3], 1.0F) * (Curves::samples - 1))];
    const std::uint32_t bytes =
        batch.has(Attribute::color) ? words(batch.array(data, Attribute::color))[i] : UINT32_MAX;
    for (std::uint32_t c = 0; c < 4; ++c) color[c] *= static_cast<float>(bytes >> (8 * c) & 255U) / 255;
    const float scale = batch.playing->plays.table.get(field::shown + field::scale,
                                                       words(batch.array(data, Attribute::play))[i]);
    const Light light{{position[0], position[1], position[2]},
                      range * scale,
                      {color[0], color[1], color[2]},
                      intensity * color[3] * scale * scale};

    const float distance = norm(vector_of(camera.in_view(position))) / light.range;
    float score = light.intensity * (color[0] + color[1] + color[2]) / (1 + distance * distance);
    // Particles have no identity, so a light stays with its own by favouring whatever is where it last was.
    for (const Light& last : lights_) score *= 1 + 1 / (1 + 50 * separation(last, light));
    if (score > 0) candidates_.push_back({light, score});
  }
}

}  // namespace sparkfield
