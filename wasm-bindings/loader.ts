import { compileAsset, readAsset } from './assets.ts';
import { deep, libraries, rest, wasm } from './generated/assets.js';
import { DepthNeeded, Instance, RestNeeded, StartAgain } from './instance.ts';
import type { NativeSummary, NativeTrace } from './native.ts';

export interface Finished {
  trace: NativeTrace;
  summary: NativeSummary;
}

/**
 * Fetches the engine's parts as runs turn out to need them. The first module holds what everyday snippets use; the
 * rest of the engine, and each guest library, is a file of its own. A download that fails is tried again when needed.
 */
export class Loader {
  private readonly downloads = new Map<URL, Promise<unknown>>();
  private readonly bytecode = new Map<string, ArrayBuffer>();
  private rest?: WebAssembly.Module;
  private deep?: Instance;

  private constructor(
    private readonly module: WebAssembly.Module,
    private current: Instance,
  ) {}

  static async create(): Promise<Loader> {
    // The glue sets itself up while the module downloads.
    const module = compileAsset(wasm);
    const instance = await Instance.create(module);
    return new Loader(await module, instance);
  }

  /** Gives `work` a sound instance, and another if that one turns out to lack a part. */
  async attempt<T>(work: (instance: Instance) => T | Promise<T>): Promise<T> {
    // The deep engine is slower, so each piece of work starts without it.
    for (let isDeep = false; ; ) {
      try {
        const instance = await (isDeep ? this.deepInstance() : this.usualInstance());
        await instance.install(this.rest, this.bytecode);
        return await work(instance);
      } catch (error) {
        if (!(error instanceof StartAgain)) throw error;
        if (error instanceof RestNeeded) await this.fetchRest();
        isDeep ||= error instanceof DepthNeeded;
      }
    }
  }

  /** Repeats `run` until it no longer stops for want of a guest library. */
  async finish(instance: Instance, run: () => NativeTrace): Promise<Finished>;
  async finish(instance: Instance, run: () => NativeTrace | null): Promise<Finished | undefined>;
  async finish(instance: Instance, run: () => NativeTrace | null): Promise<Finished | undefined> {
    for (;;) {
      const trace = instance.guard(run);
      if (!trace) return undefined;
      const summary = trace.summary();
      if (summary.end.reason !== 'library') return { trace, summary };
      trace.delete();
      // The reader of bytecode is in the rest.
      await Promise.all([this.fetchRest(), this.fetchLibrary(summary.end.subject ?? '')]);
      await instance.install(this.rest, this.bytecode);
    }
  }

  private async usualInstance(): Promise<Instance> {
    if (this.current.wrecked) this.current = await Instance.create(this.module);
    return this.current;
  }

  private async deepInstance(): Promise<Instance> {
    if (!this.deep || this.deep.wrecked) this.deep = await Instance.create(this.download(deep, compileAsset));
    return this.deep;
  }

  private async fetchRest(): Promise<void> {
    this.rest = await this.download(rest, compileAsset);
  }

  private async fetchLibrary(name: string): Promise<void> {
    const url = libraries[name];
    if (!url) throw new Error(`There is no guest library named ${name}.`);
    this.bytecode.set(name, await this.download(url, readAsset));
  }

  private download<T>(url: URL, read: (url: URL) => Promise<T>): Promise<T> {
    const started = (this.downloads.get(url) as Promise<T> | undefined) ?? read(url);
    this.downloads.set(url, started);
    started.catch(() => this.downloads.delete(url));
    return started;
  }
}
