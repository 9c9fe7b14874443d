import { Session } from '../client/session.ts';
import { handleKey } from '../components/keys.ts';
import { pickLocale } from '../messages/index.ts';
import type { Config } from './config.ts';
import type { Shell } from './shell.ts';
import { findTarget } from './target.ts';
import type { Emit, Stride } from './types.ts';
import { EmbedView } from './view.ts';

/** Autoplay starts when the embed reaches into the middle of the viewport. */
const MIDDLE = '-35% 0px';

/** All of an embed that is loaded on demand: its session and view, kept in step with what the author asked for. */
export class Player {
  readonly session = Object.assign(new Session(), { followsHints: true });
  readonly #view = Object.assign(new EmbedView(), { session: this.session, reset: () => this.reset() });
  #opening?: Promise<void>;
  #speaking?: Promise<void>;
  #suspended = false;
  /** Autoplay is still to start, or was interrupted by scrolling away. */
  #autoplays = false;
  #inSight = false;
  #sight = new IntersectionObserver(
    (entries) => {
      this.#inSight = !!entries.at(-1)?.isIntersecting;
      this.#autoplay();
    },
    { rootMargin: MIDDLE },
  );

  constructor(
    private shell: Shell,
    private config: Config,
    private emit: Emit,
    private fail: (error: Error) => void,
  ) {
    const { frame } = shell;
    frame.addEventListener('keydown', (event) => this.#onKey(event));
    frame.addEventListener('focusin', () => (this.#autoplays = false));
    // Monaco and the timeline take the wheel for themselves.
    frame.addEventListener('wheel', (event) => frame.matches(':focus-within') || event.stopPropagation(), {
      capture: true,
      passive: true,
    });
    frame.addEventListener('ls-show', (event) => event.stopPropagation());
    this.#sight.observe(frame);
    this.#announceChanges();
    this.#apply(config);
  }

  configure(config: Config) {
    this.#apply(config, this.config);
  }

  #apply(config: Config, before?: Config) {
    const { session } = this;
    const program = (one?: Config) => JSON.stringify([one?.source, one?.settings, !one?.mistake]);
    this.config = this.#view.config = config;
    this.#speaking = session.setLocale(pickLocale(config.languages)).catch(this.fail);
    this.shell.show(this.#view, !config.mistake);
    if (config.predict !== before?.predict) session.set({ concealed: config.predict });
    if (config.autoplay !== before?.autoplay) {
      this.#autoplays = config.autoplay && !matchMedia('(prefers-reduced-motion)').matches;
    }
    if (program(config) !== program(before)) this.reset();
    else if (config.step !== before?.step) this.seekFirst();
    else this.#opening?.then(() => this.#autoplay());
  }

  reset(): Promise<void> {
    const { source, settings, mistake, predict } = this.config;
    if (mistake) return Promise.resolve(this.session.dispose());
    this.session.set({ concealed: predict });
    return this.seekFirst(this.session.open({ source, settings }, 'author'));
  }

  /** Goes to the step that the attribute names. */
  seekFirst(opened = this.#opening): Promise<void> {
    const current = (): boolean => this.#opening === opening;
    const go = async () => {
      await opened;
      const { run } = this.session;
      const step = run && (await findTarget(run, this.config.step));
      if (step === undefined || !current()) return;
      this.session.pause();
      await this.session.seek(step);
      this.#autoplay();
    };
    const opening = go().catch((error) => void (current() && this.fail(error)));
    this.#opening = opening;
    return opening;
  }

  /** Resolves once there is a run of the present code, or rejects with the reason why there is none. */
  async settled(): Promise<void> {
    const { session } = this;
    for (let awaited: unknown; awaited !== this.#opening || session.busy; ) {
      awaited = this.#opening;
      await Promise.all([awaited, this.#speaking]);
      if (!session.busy) continue;
      await new Promise((resolve) => {
        const stop = session.subscribe(() => resolve(stop()));
      });
    }
    if (!session.run) throw this.config.mistake ?? session.failure ?? new Error('This embed is not in a page.');
  }

  pause() {
    this.#autoplays = false;
    this.session.pause();
  }

  async seek(target: string | number) {
    const { run } = this.session;
    this.pause();
    if (run) await this.session.seek(await findTarget(run, target));
  }

  move(direction: 1 | -1, stride: Stride) {
    this.pause();
    return this.session.move(direction, stride);
  }

  /** Frees the run of an embed that has left the page. Its code and step are kept for its return. */
  suspend() {
    this.#suspended = true;
    this.session.dispose();
  }

  resume() {
    if (this.#suspended && !this.config.mistake) this.#opening = this.session.rerun();
    this.#suspended = false;
  }

  #autoplay() {
    const { session } = this;
    if (!this.#autoplays || session.busy) return;
    if (!this.#inSight) session.pause();
    else if (!session.atEnd) session.play();
  }

  #onKey(event: KeyboardEvent) {
    handleKey(this.session, event);
    const [target] = event.composedPath();
    // The page would take typing in our fields for its own shortcuts, as it sees only the element.
    const typed = target instanceof Element && target.matches('textarea, input, select') && event.key !== 'Tab';
    if (event.defaultPrevented || typed) event.stopPropagation();
  }

  #announceChanges() {
    const { session, emit } = this;
    let seen: Partial<Session> = { playing: false };
    session.subscribe(() => {
      const before = seen;
      const { run, state, step, playing, failure } = session;
      seen = { run, state, playing, failure };
      if (run && run !== before.run) {
        const { source, host, steps, output, end } = run;
        emit('loopscope-run', { source, host: host.id, steps, output, end });
      }
      if (state && state !== before.state) emit('loopscope-step', { step: state.step, state });
      if (playing !== before.playing) emit(playing ? 'loopscope-play' : 'loopscope-pause', { step });
      if (failure && failure !== before.failure) emit('loopscope-error', { error: failure });
    });
  }
}
