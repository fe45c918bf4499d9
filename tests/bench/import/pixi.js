// The real @pixi/particle-emitter, with blank textures of the right sizes.
import { BaseTexture, Texture } from '@pixi/core';
import { Container } from '@pixi/display';
import { Emitter, upgradeConfig } from '@pixi/particle-emitter';
import { basename } from 'node:path';
import { DT, rowOf } from './sampling.js';

/** As large as the sprite that stands in for a missing picture. */
const standIn = [50, 50];

function sizeOf(name, pictures) {
  const png = pictures[basename(name)];
  if (png) return [png.readUInt32BE(16), png.readUInt32BE(20)];
  const sheets = Object.keys(pictures).filter((file) => file.endsWith('.json'));
  const frame = sheets.map((file) => JSON.parse(pictures[file]).frames?.[name]).find(Boolean);
  return frame ? [frame.sourceSize.w, frame.sourceSize.h] : standIn;
}

export const pixiEngine =
  ({ bytes, pictures }) =>
  () => {
    // The importer gives a smaller picture a clear border, so sizes are compared as if all were the largest.
    let side = 0;
    const blank = new Texture(BaseTexture.fromBuffer(new Uint8Array(4), 1, 1));
    const textureOf = (name) => {
      side = Math.max(side, ...sizeOf(name, pictures));
      return blank;
    };
    const config = JSON.parse(bytes, (key, value) => {
      if (key === 'texture') return textureOf(value);
      return key === 'textures'
        ? value.map((item) => (typeof item === 'string' ? textureOf(item) : item))
        : value;
    });
    const container = new Container();
    const upgraded = upgradeConfig(config, config.behaviors ? [] : [textureOf('')]);
    // In the releases that the editor's files are for, a spin wins over turning along the path.
    if (config.rotationSpeed?.min || config.rotationSpeed?.max || config.rotationAcceleration)
      for (const { type, config } of upgraded.behaviors)
        if (type === 'moveAcceleration') config.rotate = false;
    const emitter = new Emitter(container, upgraded);
    emitter.emit = true;
    return {
      step: () => emitter.update(DT),
      rows: () =>
        container.children.map(({ x, y, scale, tint, alpha, rotation }) => {
          const color = [...[16, 8, 0].map((shift) => ((tint >> shift) & 255) / 255), alpha];
          return rowOf({ x, y: -y, size: scale.x * side, color, rotation: -rotation });
        }),
    };
  };
