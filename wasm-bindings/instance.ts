import instantiate from './generated/engine.js';
import type { NativeCore, NativeModule, NativeRequest, NativeSearch } from './native.ts';

/** Thrown by work that has to start again on a new instance. A run is pure, so that loses nothing. */
export class StartAgain extends Error {}

/** One instance of the WebAssembly module. */
export class Instance {
  readonly core: NativeCore;
  /** A throw through the C++ left it in an unknown state. Traces that are finished can still be read. */
  wrecked = false;
  private readonly libraries = new Set<string>();
  private completion?: Promise<unknown>;

  private constructor(
    private readonly native: NativeModule,
    readonly exports: WebAssembly.Exports,
  ) {
    this.core = new native.Core();
  }

  /** `onMissing` is called in place of each function that is in the rest of the engine, and must throw. */
  static create(module: WebAssembly.Module, onMissing: () => never): Promise<Instance> {
    const placeholder = new Proxy({}, { get: () => onMissing });
    return new Promise((resolve, reject) => {
      let exports: WebAssembly.Exports;
      const instantiateWasm = async (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
        const instance = await WebAssembly.instantiate(module, { ...imports, placeholder });
        exports = instance.exports;
        done(instance);
      };
      instantiate({ instantiateWasm: (imports, done) => instantiateWasm(imports, done).catch(reject) }).then(
        (native) => resolve(new Instance(native, exports)),
        reject,
      );
    });
  }

  /** Takes whichever of these parts it does not have yet. */
  async install(rest: WebAssembly.Module | undefined, libraries: Map<string, ArrayBuffer>): Promise<void> {
    if (rest) {
      this.completion ??= WebAssembly.instantiate(rest, { primary: this.exports });
      await this.completion;
    }
    for (const [name, bytecode] of libraries) {
      if (!this.libraries.has(name)) this.guard(() => this.core.addLibrary(name, bytecode));
      this.libraries.add(name);
    }
  }

  search(request: NativeRequest): NativeSearch {
    return this.guard(() => new this.native.Search(this.core, request));
  }

  /** For every call that runs JavaScript. */
  guard<T>(work: () => T): T {
    if (this.wrecked) throw new StartAgain();
    try {
      return work();
    } catch (error) {
      this.wrecked = true;
      throw error;
    }
  }
}
