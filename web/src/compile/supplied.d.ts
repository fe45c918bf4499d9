// The modules that web/tools/standalone.js supplies.

/** What goes into a compiled module as it is. */
declare module '#standalone' {
  /** Each is a statement that declares the function `standalone`. */
  export const player: string, playerWithPictures: string, neighbors: string;
  /** That of web/src/standalone/types.ts. */
  export const types: string;
}

/** native/bindings/standalone/compiler.cpp, with Emscripten's glue. */
declare module '#compiler' {
  /** With no `json` the effect has a problem, or memory has run out. An empty one needs the engine. */
  export interface Written {
    json?: string;
    isPastLimit: boolean;
    problem: string;
    path: string;
    column: number;
  }
  export default function createCompiler(): Promise<{ writeStandalone(wire: object): Written }>;
}
