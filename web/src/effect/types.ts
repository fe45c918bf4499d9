import type { InferInput } from 'valibot';
import type { effect } from './schema/effect.js';
import type { sprite } from './schema/look.js';

export type Effect = InferInput<typeof effect>;
export type SpriteSource = Exclude<InferInput<typeof sprite>, string>;
