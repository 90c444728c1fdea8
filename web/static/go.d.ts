/** The Go toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  /** Every call from JavaScript into Go goes through this. */
  _resume(): void;
}
