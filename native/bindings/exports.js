// An Emscripten JavaScript library: adds GL and the heap views to the module.
// The views are getters because growing the memory replaces them.
addToLibrary({
  $exposeRuntime__deps: ['$GL'],
  $exposeRuntime__postset: 'exposeRuntime();',
  $exposeRuntime: () =>
    Object.defineProperties(Module, {
      GL: { get: () => GL },
      HEAPU8: { get: () => HEAPU8 },
      HEAPU16: { get: () => HEAPU16 },
      HEAP32: { get: () => HEAP32 },
      HEAPU32: { get: () => HEAPU32 },
      HEAPF32: { get: () => HEAPF32 },
      HEAPF64: { get: () => HEAPF64 },
    }),
});
extraLibraryFuncs.push('$exposeRuntime');

// Embind registers these types whether or not a binding uses them. None does, so their code is left out.
addToLibrary({
  _embind_register_bigint() {},
  _embind_register_bigint__deps: [],
  _embind_register_std_wstring() {},
  _embind_register_std_wstring__deps: [],
});

// Embind's own version pops an address and then its destructor. Terser 5.51, which webpack runs by
// default, swaps those two calls.
addToLibrary({
  $runDestructors(pairs) {
    for (let i = pairs.length; i > 0; i -= 2) pairs[i - 2](pairs[i - 1]);
    pairs.length = 0;
  },
});
