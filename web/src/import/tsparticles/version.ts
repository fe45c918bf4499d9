// No file states its version of tsParticles, and each version reads other words.
import { mentions } from '../detect.js';
import type { Settings } from '../settings.js';

export interface Version {
  /** Whether it is 4, which has other defaults and draws polygons in another way. */
  isModern: boolean;
  /** Whether it may be 2 or a later one, for all that is known. */
  isUnsure: boolean;
}

const goneIn3 = [
  'density.(area|value_area|factor)|number.max|minimumValue',
  '(size|opacity|rotate|rotation|tilt|zIndex|duration|delay|factor|rate).(anim|random)',
  'line_linked|lineLinked|outMode|out_mode|onhover|onclick|particles_nb|nb_sides',
  'move.(noise|bounce|collisions)|shape.(custom|character|image|images|polygon|stroke)',
];
const goneIn4 = ['particles.(color|stroke|shadow)|move.(trail|attract)|spawnColor|onHover.parallax'];

/** The presets here are written in the words of all versions. */
const pathsOf = (words: string[]) => new RegExp(`^(?!preset)(.*\\.)?(${words.join('|')})$`);

/** Has the file read as its version reads it. */
export function settleVersion(file: Settings, stated?: number): Version {
  const has = (words: RegExp) => mentions(file.raw, words);
  // 4 moved the colour into `paint`, and 3 brought `key` and `blend`.
  const least = stated ?? (has(/^paint$/) ? 4 : has(/^(key|blend)$/) ? 3 : 2);
  // The presets are those of version 3.
  const hasOldWords =
    has(/^(anim|minimumValue|spawnColor|preset)$/) || mentions(file.raw, /^particles$/, /^(color|stroke)$/);
  if (least > 2) file.disregard(pathsOf(least > 3 ? [...goneIn3, ...goneIn4] : goneIn3));
  return { isModern: least > 3 || (!stated && !hasOldWords), isUnsure: !stated && least === 2 };
}
