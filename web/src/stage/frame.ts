// Where each field of a frame lies, in floats. native/render/frame.hpp says what they mean.
export const viewAt = 0;
export const projectionAt = 16;
export const heightAt = 32;
export const linearAt = 33;
export const logDepthAt = 34;
export const widthAt = 35;
export const floatTargetsAt = 36;
export const blankAt = 37;
export const backgroundAt = 38;
export const bloomAt = 42;
export const frameLength = 46;
