/** False in the smaller script-tag file, whose bundler then drops what it leaves out. */
export const isFull: boolean = true;
