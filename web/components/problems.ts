import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Hint, RunEnd, SourceRange } from '../../wasm-bindings/index.ts';
import { describeEngine, type RemoteRun } from '../client/engine.ts';
import { problems } from '../messages/en/problems.ts';
import { errorIcon, infoIcon, warnIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { prose, SessionElement } from './base.ts';
import { Query } from './query.ts';

/** "Go further" multiplies the limit that was met by this. */
const FURTHER = 4;
/** A run that ends sooner than this many milliseconds shows no progress. */
const SLOW = 400;
const ICONS = { bad: errorIcon, warn: warnIcon, event: infoIcon };

/** Why a run is slow, failed or stopped early, with the click that helps. */
@customElement('ls-problems')
export class Problems extends SessionElement {
  static override styles = [
    shared,
    css`
      div[role] { display: grid; gap: 0.3em; font-size: 0.96em; }
      div[role]:has(.notice) { padding: 0.45em; }
      .notice { flex-wrap: wrap; row-gap: 0.3em; }
      .notice > p { flex-basis: 10em; }
      b { color: var(--tone); font-weight: 650; }
    `,
  ];

  @state() private slow = false;
  #slowTimer?: ReturnType<typeof setTimeout>;
  #engine = new Query(this, () => [], describeEngine);

  override willUpdate() {
    if (this.session.computing) {
      this.#slowTimer ??= setTimeout(() => (this.slow = true), SLOW);
      return;
    }
    clearTimeout(this.#slowTimer);
    this.#slowTimer = undefined;
    this.slow = false;
  }

  #notice(tone: keyof typeof ICONS, text: string, action?: [string, () => unknown], at?: Partial<SourceRange>) {
    return html`<div class="notice" data-tone=${tone}>
      ${ICONS[tone]}
      <p>${at?.line ? html`<b>${this.t(problems).at(at.line, at.column)}</b> ` : ''}${prose(text)}</p>
      ${action && html`<button class="button small" @click=${action[1]}>${action[0]}</button>`}
    </div>`;
  }

  #hostLabel(id = '') {
    return this.#engine.value?.hosts.find((host) => host.id.startsWith(id))?.label ?? id;
  }

  #hint({ code, subject = '', message, fix, range }: Hint) {
    const t = this.t(problems);
    const text = t.hints[code]?.(subject) ?? message;
    if (!fix) return this.#notice('warn', text, undefined, range);
    const label = fix.host ? t.switchHost(this.#hostLabel(fix.host)) : fix.source === undefined ? t.addElement : t.fix;
    return this.#notice('warn', text, [label, () => this.session.apply(fix)], range);
  }

  #limit(run: RemoteRun, { limit, endless, starved }: RunEnd) {
    const t = this.t(problems);
    const { session } = this;
    const engine = this.#engine.value;
    if (!limit || limit === 'aborted') return this.#notice('warn', t.aborted, [t.retry, () => session.rerun()]);
    if (limit === 'nesting') return this.#notice('warn', t.tooDeep);
    if (!engine) return;
    const reached = run.settings.limits?.[limit] ?? engine.defaults.limits[limit];
    const raised = Math.min(reached * FURTHER, engine.highestLimits[limit]);
    const cause = endless ? `${t.endless[endless](starved && this.narrator?.item(starved).it)} ` : '';
    const limits = { ...run.settings.limits, [limit]: raised };
    const further = () => session.configure({ limits, schedule: run.settings.schedule }, session.step);
    return this.#notice('warn', cause + t.limits[limit](reached), raised > reached ? [t.further, further] : undefined);
  }

  #failure({ name, message }: Error) {
    const t = this.t(problems);
    const { session } = this;
    // Settings that the engine refuses can come with a link, and some have no control of their own.
    const cleared = { inputs: undefined, seed: undefined, window: undefined, limits: undefined };
    const reset = () => session.configure({ ...cleared, host: session.defaultHost });
    return this.#notice(
      'bad',
      t.failure(message),
      name === 'TypeError' ? [t.reset, reset] : [t.retry, () => session.rerun()],
    );
  }

  #end(run: RemoteRun) {
    const t = this.t(problems);
    const { end } = run;
    const { reason, message = '' } = end;
    if (reason === 'syntax-error') return this.#notice('bad', message, undefined, end);
    if (reason === 'unsupported') return this.#notice('warn', t.unsupported(end.api ?? message), undefined, end);
    if (reason === 'limit') return this.#limit(run, end);
    if (reason === 'uncaught' && !this.session.concealed)
      return this.#notice('bad', t.uncaught(message), undefined, end);
  }

  #notices() {
    const t = this.t(problems);
    const { session } = this;
    const { run, progress, failure, autoHost } = session;
    if (this.slow) {
      const text = progress ? t.running(progress.operations) : t.runningQuietly;
      return this.#notice('event', text, [t.stop, () => session.stop()]);
    }
    if (failure) return this.#failure(failure);
    if (!run) return;
    const undo = () => session.configure({ host: autoHost?.from });
    return [
      autoHost && this.#notice('event', t.autoHost(run.host.label, autoHost.hint.subject), [t.undo, undo]),
      run.hints.map((hint) => this.#hint(hint)),
      this.#end(run),
    ];
  }

  override render() {
    return html`<div role="status" aria-busy=${this.session.busy} ?inert=${this.session.busy && !this.slow}>${this.#notices()}</div>`;
  }
}
