/** `Symbol.dispose`, or where a browser lacks it, the symbol that compilers of `using` fall back on. */
export const disposeSymbol: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for('Symbol.dispose');
