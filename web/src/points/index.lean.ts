import { notIncluded } from '../errors.js';

export const pointsFromImage = () => Promise.reject(notIncluded('pointsFromImage'));
export const pointsFromText = () => Promise.reject(notIncluded('pointsFromText'));
