// The check behind `npm run lint`, shown to refuse what it should.
import { layerFaults } from '../../web/tools/layers.js';

test.each([
  ['native/ecs/a.cpp', '#include "world/world.hpp"'],
  ['native/ecs/a.cpp', '#include "../world/world.hpp"'],
  ['native/world/a.hpp', '#include <emscripten/val.h>'],
  ['native/render/a.cpp', '#include "systems/drag.hpp"'],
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
  ['native/render/a.cpp', '#include <GLES3/gl3.h>\n#include "world/batch.hpp"'],
  ['web/src/stage/a.ts', "import { refuse } from '../check.js';\nimport '../world/index.js';"],
  ['demos/a/main.js', "import 'sparkfield/element';\nimport '../shared/panel.js';"],
])('%s may hold: %s', (file, text) => {
  expect(layerFaults(file, text)).toEqual([]);
});
