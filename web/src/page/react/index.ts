'use client';

export { SparkField, type SparkFieldProps } from './component.js';
export { useSparkField, type SparkFieldOptions, type SparkFieldState } from './hook.js';
export type { PlayerSettings } from '../player/index.js';
