// An Emscripten library. Each entry replaces one of Embind's own, which every page would download unused.
addToLibrary({
  // Without RTTI a type has no name, and Embind would link in printf to write its address.
  $getTypeName__deps: [],
  $getTypeName: (type) => `#${type}`,

  // Embind registers the wide strings, and no binding has one.
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
});
