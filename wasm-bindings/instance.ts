import { readAsset } from './assets.ts';
import { libraries, wasm } from './generated/assets.js';
import instantiate from './generated/engine.js';
import type { NativeCore, NativeModule, NativeRequest, NativeSearch, NativeSummary, NativeTrace } from './native.ts';

export interface Finished {
  trace: NativeTrace;
  summary: NativeSummary;
}

/** One instance of the WebAssembly module, and the guest libraries that it has been given. */
export class Instance {
  readonly core: NativeCore;
  /** A throw through the C++ left it in an unknown state. Traces that are finished can still be read. */
  wrecked = false;
  private readonly loads = new Map<string, Promise<void>>();

  private constructor(private readonly native: NativeModule) {
    this.core = new native.Core();
  }

  static async compile(): Promise<WebAssembly.Module> {
    return WebAssembly.compile(await readAsset(wasm));
  }

  static create(module: WebAssembly.Module): Promise<Instance> {
    return new Promise((resolve, reject) => {
      instantiate({
        instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done).catch(reject),
      }).then((native) => resolve(new Instance(native)), reject);
    });
  }

  search(request: NativeRequest): NativeSearch {
    return new this.native.Search(this.core, request);
  }

  guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.wrecked = true;
      throw error;
    }
  }

  /** Repeats `attempt` until it no longer stops for want of a library. A run is pure, so that loses nothing. */
  async withLibraries(attempt: () => NativeTrace): Promise<Finished>;
  async withLibraries(attempt: () => NativeTrace | null): Promise<Finished | undefined>;
  async withLibraries(attempt: () => NativeTrace | null): Promise<Finished | undefined> {
    for (;;) {
      const trace = this.guard(attempt);
      if (!trace) return undefined;
      const summary = trace.summary();
      if (summary.end.reason !== 'library') return { trace, summary };
      trace.delete();
      await this.load(summary.end.subject ?? '');
    }
  }

  private load(name: string): Promise<void> {
    const url = libraries[name];
    if (!url) throw new Error(`There is no guest library named ${name}.`);
    const load = this.loads.get(name) ?? readAsset(url).then((bytecode) => this.core.addLibrary(name, bytecode));
    this.loads.set(name, load);
    load.catch(() => this.loads.delete(name));
    return load;
  }
}
