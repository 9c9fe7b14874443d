import instantiate from './generated/engine.js';
import type { NativeCore, NativeModule, NativeRequest, NativeSearch } from './native.ts';
import { canSwitchStacks, createStack, exported } from './stacks.ts';

/** Thrown by work that has to start again on a new instance. A run is pure, so that loses nothing. */
export class StartAgain extends Error {}
/** A function was called that is in the rest of the engine. */
export class RestNeeded extends StartAgain {}
/** A recursion needs the engine that can switch stacks. */
export class DepthNeeded extends StartAgain {}

/** One instance of the WebAssembly module. */
export class Instance {
  readonly core: NativeCore;
  /** A throw through the C++ left it in an unknown state. Traces that are finished can still be read. */
  wrecked = false;
  private readonly libraries = new Set<string>();
  private isWhole = false;
  private completion?: Promise<unknown>;

  private constructor(
    private readonly native: NativeModule,
    readonly exports: WebAssembly.Exports,
  ) {
    this.core = new native.Core(
      createStack(exports, () => {
        throw new DepthNeeded();
      }),
    );
  }

  static create(module: WebAssembly.Module | Promise<WebAssembly.Module>): Promise<Instance> {
    let exports: WebAssembly.Exports;
    let made: Instance | undefined;
    // Embind holds on to what it first found in the table, so a placeholder can be called even once the rest is there.
    const standIn =
      (_: object, slot: string) =>
      (...args: unknown[]) => {
        if (!made?.isWhole) throw new RestNeeded();
        return exported(exports, WebAssembly.Table).get(Number(slot))(...args);
      };
    const placeholder = new Proxy({}, { get: standIn });
    return new Promise((resolve, reject) => {
      const instantiateWasm = async (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
        const instance = await WebAssembly.instantiate(await module, { ...imports, placeholder });
        exports = instance.exports;
        done(instance);
      };
      instantiate({ instantiateWasm: (imports, done) => instantiateWasm(imports, done).catch(reject) }).then(
        (native) => {
          made = new Instance(native, exports);
          resolve(made);
        },
        reject,
      );
    });
  }

  /** Takes whichever of these parts it does not have yet. */
  async install(rest: WebAssembly.Module | undefined, libraries: Map<string, ArrayBuffer>): Promise<void> {
    if (rest && !canSwitchStacks(this.exports)) {
      this.completion ??= WebAssembly.instantiate(rest, { primary: this.exports });
      await this.completion;
      this.isWhole = true;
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
