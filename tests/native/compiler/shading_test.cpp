// What a look's materials take of a shader. tests/browser has their pictures.
#include <gtest/gtest.h>

#include "compiled/host_source.hpp"
#include "compiled/material_source.hpp"
#include "compiler/compile.hpp"

namespace sparkfield {
namespace {

Material material_for(const Look& look) {
  const Result<CompiledEffect> compiled =
      compile_effect({.start = "dot", .particles = {{.name = "dot", .life = 2, .look = look}}}, {});
  EXPECT_EQ(compiled.problem, "");
  return compiled.value.kinds[0].look->materials.back();
}

std::string text_of(const Look& look, Language language) {
  const MaterialSource source = host_source_of(material_for(look), language);
  return source.declarations + source.vertex + source.surface;
}

bool takes(const Look& look, Attribute attribute) {
  const Material material = material_for(look);
  return std::ranges::find(material.inputs, MaterialInput{attribute}) != material.inputs.end();
}

TEST(Shading, APlainSpriteTakesOnlyItsPlaceAndWhatAPlayCanScaleOrFade) {
  const Material material = material_for({});
  EXPECT_EQ(material.inputs.size(), 3U);
  EXPECT_TRUE(takes({}, Attribute::size) && takes({}, Attribute::color));
  EXPECT_EQ(material.varyings, 2U);
  EXPECT_TRUE(material.textures.empty());
}

TEST(Shading, AValueIsAnAttributeOnlyIfItDiffers) {
  EXPECT_FALSE(takes({.pivot = Vector{0, 0.5F, 0}}, Attribute::pivot));
  EXPECT_TRUE(takes({.pivot = Vector{0, Value::range(0, 1), 0}}, Attribute::pivot));
  EXPECT_FALSE(takes({.opacity = Value::formula("sin(2 * 3) * uv.x")}, Attribute::values));
  EXPECT_TRUE(takes({.opacity = Value::formula("sin(2 * age) * uv.x")}, Attribute::values));
}

TEST(Shading, ASoftLookAsksForDepthOnlyWhereThereMayBeSome) {
  const Material material = material_for({.soft = Soft{}});
  EXPECT_TRUE(source_of(material, true).surface.find("draw.hasDepth") != std::string::npos);
  EXPECT_TRUE(source_of(material, false).surface.find("draw.hasDepth") == std::string::npos);
}

TEST(Shading, LooksThatDifferInTheirNumbersShareTheirText) {
  const auto look = [](float size, const char* formula, std::vector<float> ramp) {
    Look made{.size = size, .opacity = Value::formula(formula), .erosion = Erosion{.across = size}};
    std::get<Ramp>(made.shades).colors = std::move(ramp);
    return made;
  };
  const Look first = look(1, "sin(7 * uv.x + time)", {1, 0, 0, 1, 0, 1, 0, 1});
  const Look second = look(3, "sin(0 * uv.x + time)", {1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0});
  for (const Language language : {Language::glsl, Language::wgsl})
    EXPECT_EQ(text_of(first, language), text_of(second, language));
  EXPECT_NE(material_for(first).numbers, material_for(second).numbers);
  EXPECT_NE(text_of(first, Language::glsl),
            text_of(look(1, "cos(7 * uv.x + time)", std::get<Ramp>(first.shades).colors), Language::glsl));
}

}  // namespace
}  // namespace sparkfield
