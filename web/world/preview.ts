import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { UserInput } from '../../wasm-bindings/index.ts';
import { prose, SessionElement } from '../components/base.ts';
import { handleKey } from '../components/keys.ts';
import { Query } from '../components/query.ts';
import { world } from '../messages/en/world.ts';
import { quotable } from '../messages/narrator.ts';
import { closeIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import type { PreviewReport } from './preview/main.ts';
import pageUrl from './preview/main.ts?inert-page';

/** Virtual milliseconds between the end of a run and an input made there. */
const PAUSE = 100;
const FRAME = 18;
const END = Number.MAX_SAFE_INTEGER;

/** The simulated page as last painted. Clicking or typing in it adds an input at the current virtual time. */
@customElement('ls-preview')
export class Preview extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: flex; flex-direction: column; gap: 0.4em; min-height: 9em; padding: 0 0.7em 0.6em; }
      iframe { flex: 1; width: 100%; min-height: 4em; border: 1px solid var(--ls-line); border-radius: 0.5em; background: Canvas; color-scheme: light; opacity: 0.88; }
      p { padding-inline: 0.2em; }
      ul { display: flex; flex-wrap: wrap; gap: 0.3em; flex: none; max-height: 4.4em; overflow: var(--ls-scroll, auto); }
      li.pill { gap: 0; max-width: 100%; padding: 0; }
      li button { min-height: 24px; padding-inline: 0.7em 0.1em; overflow: hidden; text-overflow: ellipsis; }
      li .remove { flex: none; width: 24px; padding: 0; text-align: center; }
      li .clear { padding-inline: 0.7em; }
      li span { font-weight: 400; }
    `,
  ];

  /** Set once the frame listens. */
  @state() private port?: MessagePort;
  #painted?: string;
  #markup = new Query(
    this,
    () => [this.session.state?.paint],
    async (run, step) => (step === undefined ? undefined : await run.ask('paintAt', step)) ?? run.program.html,
  );

  #connect({ target }: Event) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<PreviewReport | undefined>) => {
      if (data) return this.#add(data);
      this.#painted = undefined;
      this.port = port1;
    };
    (target as HTMLIFrameElement).contentWindow?.postMessage(undefined, '*', [port2]);
  }

  async #add({ input, typed }: PreviewReport) {
    const { session } = this;
    const { run, state, atEnd, settings } = session;
    if (!run || !state) return;
    // The frame has the focus after a click, but unless the page listens for keys they still drive the steps.
    if (input.type === 'key' && !typed && !/key(down|up|press)/i.test(run.program.script + run.program.html)) {
      return handleKey(
        session,
        new KeyboardEvent('keydown', { key: input.key, code: `Key${input.key.toUpperCase()}` }),
      );
    }
    const inputs = settings.inputs ?? [];
    const time = atEnd ? Math.ceil(Math.max(state.time, inputs.at(-1)?.time ?? 0)) + PAUSE : state.time;
    const added = { ...input, time };
    await this.#change([...inputs, added].sort((a, b) => a.time - b.time));
    if (atEnd || session.busy) return;
    // Midway, a click is played from where it happens, and a key goes on to the paint that shows it.
    await this.#goTo(input.type === 'click' ? time : time + FRAME);
    if (input.type === 'click') session.play();
  }

  /** A reader at the end stays at the end, so that the page answers as a live one would. */
  #change(inputs: UserInput[]) {
    const { session } = this;
    return session.configure({ inputs: inputs.length ? inputs : undefined }, session.atEnd ? END : session.step);
  }

  async #goTo(time: number) {
    const { session } = this;
    session.pause();
    const before = await session.run?.ask('stepAtTime', Math.max(0, time - 1e-6));
    await session.seek((before ?? 0) + 1);
  }

  #inputs(inputs: UserInput[]) {
    const t = this.t(world);
    const entry = (input: UserInput) => {
      const target = quotable(input.target);
      const label =
        input.type === 'click' ? t.click(target) : t.key(input.key === ' ' ? '␣' : quotable(input.key), target);
      const remove = t.remove(label.replaceAll('`', ''));
      return html`<li class="pill" data-tone="event">
        <button @click=${() => this.#goTo(input.time)}>${prose(label)} <span>${t.at(input.time)}</span></button>
        <button class="remove" aria-label=${remove} title=${remove} @click=${() => this.#change(inputs.filter((other) => other !== input))}>${closeIcon}</button>
      </li>`;
    };
    return html`<ul aria-label=${t.inputs}>
      ${inputs.map(entry)}
      ${inputs.length > 1 ? html`<li class="pill"><button class="clear" @click=${() => this.#change([])}>${t.removeAll}</button></li>` : ''}
    </ul>`;
  }

  override render() {
    const t = this.t(world);
    const { settings, state, concealed } = this.session;
    const inputs = settings.inputs ?? [];
    const note = concealed ? t.concealed : state?.paint === undefined ? t.unpainted : t.painted;
    return html`
      <iframe sandbox="allow-scripts" referrerpolicy="no-referrer" title=${t.preview} src=${pageUrl} @load=${this.#connect}></iframe>
      ${inputs.length ? this.#inputs(inputs) : html`<p class="empty">${note} ${t.invitation}</p>`}
    `;
  }

  override updated() {
    const { concealed, run } = this.session;
    const markup = concealed ? run?.program.html : this.#markup.value;
    if (markup === undefined || markup === this.#painted) return;
    this.#painted = markup;
    this.port?.postMessage(markup);
  }
}
