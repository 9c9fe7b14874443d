import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CompareReport, ModelOrder, ObservedOrder, RuntimeReport } from '../../cli/compare/report.ts';
import { SessionElement } from '../components/base.ts';
import { compare } from '../messages/en/compare.ts';
import { real } from '../messages/en/real.ts';
import { verdictPill } from '../real/words.ts';
import { playIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import { outputTable, tableStyles } from './table.ts';

const outputOf = ({ lines, pageText }: ModelOrder | ObservedOrder) => ({
  lines: lines.map((text) => ({ text })),
  pageText,
});

/** What real runtimes did on the machine that wrote a report, each beside the model. */
@customElement('ls-report')
export class ReportView extends SessionElement {
  static override styles = [
    shared,
    tableStyles,
    css`
      :host, section { display: grid; gap: 0.5em; overflow-wrap: anywhere; }
      section { padding-top: 0.6em; }
      h3 { font-size: 1em; }
      h3 span { font-weight: 400; }
      summary { padding: 0.2em 0; cursor: pointer; }
      thead th { position: static; }
    `,
  ];

  @property({ attribute: false }) report!: CompareReport;

  async #replay({ host, model }: RuntimeReport, { schedule }: ModelOrder) {
    const { source, settings } = this.report;
    // Like a link, a file is not the reader's own code.
    await this.session.open({ source, settings: { ...settings, window: model.window, host, schedule } }, 'link');
    this.showPanel('loop');
  }

  #observed(runtime: RuntimeReport, observed: ObservedOrder) {
    const t = this.t(compare);
    const words = this.t(real);
    const { count, verdict, order } = observed;
    const model = runtime.model.orders[order];
    const columns = [
      { heading: t.modelOrder(order + 1), output: model && outputOf(model) },
      { heading: words.real, output: outputOf(observed) },
    ];
    return html`<details ?open=${verdict === 'unlisted' || verdict === 'inconclusive' || runtime.observed.length === 1}>
      <summary>${t.runsOf(count, runtime.runs)} ${verdictPill(words, { kind: verdict, index: order })}</summary>
      ${outputTable(t, columns)}
      ${model && html`<button class="button small" @click=${() => this.#replay(runtime, model)}>${playIcon}${t.replay(order + 1)}</button>`}
    </details>`;
  }

  override render() {
    const t = this.t(compare);
    const { runtimes, skipped } = this.report;
    return html`
      ${runtimes.map(
        (runtime) => html`<section>
          <h3>${runtime.label} <span class="muted">${runtime.version} · ${t.lists(runtime.model.orders.length, runtime.model.complete)}</span></h3>
          ${runtime.observed.map((observed) => this.#observed(runtime, observed))}
        </section>`,
      )}
      ${skipped.map(({ runtime, reason }) => html`<p class="empty">${t.skipped(runtime, reason)}</p>`)}
    `;
  }
}
