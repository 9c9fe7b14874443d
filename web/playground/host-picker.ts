import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { HostInfo } from '../../wasm-bindings/index.ts';
import { describeEngine } from '../client/engine.ts';
import { SessionElement } from '../components/base.ts';
import { playground } from '../messages/en/playground.ts';
import { shared } from '../theme/styles.ts';

/** Which host runs the code. */
@customElement('ls-host-picker')
export class HostPicker extends SessionElement {
  static override styles = [
    shared,
    css`
      :host, label { display: flex; align-items: center; gap: 0.5em; min-width: 0; white-space: nowrap; }
      select.field { min-width: 0; font-weight: 600; }
      @media (width < 1100px) { label span { display: none; } }
    `,
  ];

  @state() private hosts: HostInfo[] = [];

  #askedAbout?: unknown;

  override async updated() {
    // An engine that would not start is the run's to report. It is asked again after the next run.
    const outcome = this.session.run ?? this.session.failure;
    if (this.hosts.length || outcome === this.#askedAbout) return;
    this.#askedAbout = outcome;
    this.hosts = (await describeEngine().catch(() => undefined))?.hosts ?? [];
  }

  override render() {
    const t = this.t(playground);
    const { session, hosts } = this;
    const { run, settings, busy } = session;
    const chosen = busy || !run ? settings.host : run.host.id;
    const families = [...new Set(hosts.map(({ family }) => family))];
    const option = ({ id, label }: HostInfo) =>
      html`<option value=${id} .selected=${id === chosen}>${id === session.defaultHost ? t.yours(label) : label}</option>`;
    return html`
      <label>
        <span class="muted">${t.host}</span>
        <select class="field" aria-label=${t.host} @change=${(event: Event) => session.configure({ host: (event.target as HTMLSelectElement).value })}>
          ${hosts.some(({ id }) => id === chosen) ? '' : html`<option selected disabled>${chosen}</option>`}
          ${families.map((family) => html`<optgroup label=${t.families[family] ?? family}>${hosts.filter((host) => host.family === family).map(option)}</optgroup>`)}
        </select>
      </label>
    `;
  }
}
