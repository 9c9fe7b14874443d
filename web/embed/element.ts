import type { OutputLine, State } from '../../wasm-bindings/index.ts';
import { ATTRIBUTES } from './attributes.ts';
import { type Config, readConfig } from './config.ts';
import type { Player } from './player.ts';
import { Shell } from './shell.ts';
import type { Emit, Stride, Target } from './types.ts';

/** An embed loads when it comes this close to the viewport. */
const NEAR = '400px';

// So that a module which imports this one can be rendered on a server.
const Base = globalThis.HTMLElement ?? Object;

/** `<loop-scope>`. It is small, and loads the rest when it nears the viewport or one of its methods is called. */
export class LoopScopeElement extends Base {
  static observedAttributes = ATTRIBUTES;

  #shell = new Shell(this);
  #source?: string;
  #config?: Config;
  #player?: Player;
  #loading?: Promise<Player>;
  #content = new MutationObserver(() => this.#refresh());
  #nearness = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#approach(), {
    rootMargin: NEAR,
  });

  /** The code, with the reader's edits. Setting it replaces the code block's. */
  get source(): string {
    return this.#player?.session.source ?? this.#refresh().source;
  }
  set source(source: string) {
    this.#source = source;
    if (this.#refresh().source !== this.source) this.#player?.reset();
  }

  /** The step that is shown, from 0. Setting it sets the attribute, so it waits for no download. */
  get step(): number {
    return this.#player?.session.step ?? 0;
  }
  set step(target: Target) {
    if (this.getAttribute('step') === String(target)) this.#player?.seekFirst();
    else this.setAttribute('step', String(target));
  }

  /** How many there are, or 0 before the first run. */
  get steps(): number {
    return this.#player?.session.run?.steps ?? 0;
  }

  /** The stack, the queues and the clock at this step. */
  get state(): State | undefined {
    return this.#player?.session.state;
  }

  /** All that the run prints, each line with its step. */
  get output(): OutputLine[] {
    return this.#player?.session.run?.output ?? [];
  }

  get playing(): boolean {
    return !!this.#player?.session.playing;
  }

  /** Resolves once the run is ready, wherever the embed is on the page. The other methods wait for this. */
  async load(): Promise<void> {
    await this.#ready();
  }

  /** Rejects if the run has no such line or output. A number beyond the run goes to its nearest end. */
  async seek(target: Target): Promise<void> {
    await (await this.#ready()).seek(target);
  }

  async next(stride: Stride = 'step'): Promise<void> {
    await (await this.#ready()).move(1, stride);
  }

  async previous(stride: Stride = 'step'): Promise<void> {
    await (await this.#ready()).move(-1, stride);
  }

  async play(): Promise<void> {
    (await this.#ready()).session.play();
  }

  async pause(): Promise<void> {
    (await this.#ready()).pause();
  }

  /** Returns to the author's code, settings and first step. */
  async reset(): Promise<void> {
    await (await this.#start()).reset();
  }

  connectedCallback() {
    // A property that was set before this class was defined hides the accessor.
    for (const name of ['source', 'step'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#content.observe(this, { subtree: true, childList: true, characterData: true });
    this.#nearness.observe(this);
    this.#refresh();
    this.#shell.paint();
    this.#player?.resume();
  }

  disconnectedCallback() {
    this.#content.disconnect();
    this.#nearness.disconnect();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#player?.suspend());
  }

  attributeChangedCallback() {
    // Several changes in a row make one run.
    if (this.#config) queueMicrotask(() => this.#refresh());
  }

  /** Reads the attributes and the code, and applies them if they have changed. */
  #refresh(): Config {
    const config = readConfig(this, this.#source);
    const text = (one?: Config) => JSON.stringify([one, one?.mistake?.message]);
    if (this.#config && text(config) === text(this.#config)) return this.#config;
    this.#config = config;
    this.#shell.draw(config);
    this.#shell.say();
    if (config.mistake) this.#fail(config.mistake);
    this.#player?.configure(config);
    return config;
  }

  #emit: Emit = (name, detail) => {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };

  #fail = (error: Error) => {
    this.#shell.say(error.message);
    this.#emit('loopscope-error', { error });
  };

  #approach() {
    this.#nearness.disconnect();
    // The failure has been shown and announced.
    this.#start().catch(() => {});
  }

  #start(): Promise<Player> {
    this.#loading ??= import('./load-player.ts').then(
      ({ Player }) => {
        const config = this.#refresh();
        this.#player = new Player(this.#shell, config, this.#emit, this.#fail);
        return this.#player;
      },
      (cause) => {
        const error = new Error('The player could not be loaded. Check the connection, then reload.', { cause });
        this.#loading = undefined;
        this.#fail(error);
        throw error;
      },
    );
    return this.#loading;
  }

  async #ready(): Promise<Player> {
    const player = await this.#start();
    this.#refresh();
    await player.settled();
    return player;
  }
}
