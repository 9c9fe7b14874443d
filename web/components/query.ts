import type { ReactiveController } from 'lit';
import type { RemoteRun } from '../client/engine.ts';
import { coalesce } from '../client/latest.ts';
import type { SessionElement } from './base.ts';

/**
 * Something that a component asks of the run, again whenever the run or a key changes. One question is under way
 * at a time, so scrubbing never piles them up. `value` is the latest answer about the current run.
 *
 *     #heap = new Query(this, () => [this.session.step], (run, step) => run.ask('inspect', step));
 */
export class Query<const Keys extends readonly unknown[], T> implements ReactiveController {
  value?: T;
  error?: unknown;
  #run?: RemoteRun;
  #keys?: Keys;
  #refresh: () => Promise<void>;

  constructor(
    private host: SessionElement,
    private keys: () => Keys,
    ask: (run: RemoteRun, ...keys: Keys) => Promise<T> | T,
  ) {
    host.addController(this);
    this.#refresh = coalesce(async () => {
      const run = this.#run;
      if (!run || !this.#keys) return;
      let answer: Pick<this, 'value' | 'error'>;
      try {
        answer = { value: await ask(run, ...this.#keys), error: undefined };
      } catch (error) {
        answer = { value: undefined, error };
      }
      if (run !== this.#run) return;
      Object.assign(this, answer);
      host.requestUpdate();
    });
  }

  hostUpdate() {
    const { run } = this.host.session;
    const keys = this.keys();
    if (run === this.#run && keys.every((key, index) => Object.is(key, this.#keys?.[index]))) return;
    if (run !== this.#run) this.value = this.error = undefined;
    this.#run = run;
    this.#keys = keys;
    this.#refresh();
  }
}
