'use client';

export { ParticleEffect, type ParticleEffectProps } from './effect.js';
export { ParticleWorld, type ParticleWorldProps, useParticles } from './world.js';
