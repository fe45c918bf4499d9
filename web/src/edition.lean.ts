export const isFull: boolean = false;
