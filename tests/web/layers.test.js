// The check behind `npm run lint`, shown to refuse what it should.
import { layerFaults } from '../../web/tools/layers.js';

test.each([
  ['native/ecs/a.cpp', '#include "world/world.hpp"'],
  ['native/ecs/a.cpp', '#include "../world/world.hpp"'],
  ['native/world/a.hpp', '#include <emscripten/val.h>'],
  ['native/runtime/a.cpp', '#include "effect/effect.hpp"'],
  ['native/draw/a.cpp', '#include "compiler/builder.hpp"'],
  ['native/webgl/a.cpp', '#include "effect/look.hpp"'],
  ['native/webgl/a.cpp', '#include "world/world.hpp"'],
  ['native/compiler/a.cpp', '#include "runtime/pool.hpp"'],
  ['native/compiled/a.hpp', '#include "format/context.hpp"'],
  ['native/spatial/a.hpp', '#include "ecs/store.hpp"'],
  ['native/extras/a.cpp', ''],
  ['web/src/world/a.ts', "import { createStage } from '../stage/index.js';"],
  ['web/src/world/a.ts', "import { burst } from '../index.js';"],
  ['web/src/errors.ts', "export * from './world/index.js';"],
  ['demos/a/main.js', "const world = await import('../../web/src/world/index.js');"],
])('%s may not hold: %s', (file, text) => {
  expect(layerFaults(file, text)).toHaveLength(1);
});

test.each([
  ['native/world/a.cpp', '#include <vector>\n#include "ecs/manager.hpp"'],
  ['native/webgl/a.cpp', '#include <GLES3/gl3.h>\n#include "draw/draw_list.hpp"'],
  ['web/src/stage/a.ts', "import { refuse } from '../check.js';\nimport '../world/index.js';"],
  ['demos/a/main.js', "import 'sparkfield/element';\nimport '../shared/panel.js';"],
])('%s may hold: %s', (file, text) => {
  expect(layerFaults(file, text)).toEqual([]);
});
