'use client';

export { ParticleCollider, type ParticleColliderProps } from './collider.js';
export { ParticleEffect, type ParticleEffectProps } from './effect.js';
export { ParticleWorld, type ParticleWorldProps, useParticles } from './world.js';
