import { checkBoolean, checkNumber, checkObject } from '../check.js';
import { checkTurn, turnFields, wireTurn } from './turns.js';
import type { PlayOptions } from './types.js';
import { checkPlace, checkScale, checkTimeScale } from './wire.js';

const playFields = [
  'position',
  ...turnFields,
  'scale',
  'params',
  'prewarm',
  'paused',
  'timeScale',
  'visible',
];

/** With their defaults, and as the engine takes them but for `params`, which only the effect can check. */
export function checkPlayOptions(options: PlayOptions) {
  checkObject(options, 'options', playFields);
  const { position = [0, 0, 0], scale = 1, params = {}, prewarm = 0 } = options;
  const { paused = false, timeScale = 1, visible = true } = options;
  return {
    position: checkPlace(position, 'position'),
    ...wireTurn(checkTurn(options) ?? [0, 0, 0]),
    scale: checkScale(scale),
    paused: checkBoolean(paused, 'paused'),
    timeScale: checkTimeScale(timeScale),
    visible: checkBoolean(visible, 'visible'),
    prewarm: checkNumber(prewarm, 'prewarm', 0, 60),
    params: checkObject(params, 'params'),
  };
}
