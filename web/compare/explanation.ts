import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RemoteRun } from '../client/engine.ts';
import { prose, SessionElement } from '../components/base.ts';
import { compare } from '../messages/en/compare.ts';
import { Narrator, quotable, type Sentence } from '../messages/narrator.ts';
import { externalIcon } from '../theme/icons.ts';
import { shared } from '../theme/styles.ts';
import type { Explanation, Side } from './explain.ts';

/** Says how two hosts came to differ, and names the rule. */
@customElement('ls-difference')
export class Difference extends SessionElement {
  static override styles = [
    shared,
    css`
      :host { display: grid; gap: 0.25em; padding: 0.6em 0.8em; border-radius: 0.6em; background: var(--ls-sunken); overflow-wrap: anywhere; }
      .rule { font-weight: 600; }
      a, .link { min-height: 24px; color: var(--ls-muted); font-weight: 400; text-decoration: underline; text-underline-offset: 0.2em; white-space: nowrap; }
    `,
  ];

  @property({ attribute: false }) explanation!: Explanation;

  #narrator(run: RemoteRun) {
    return new Narrator(run, this.session.locale);
  }

  #rule(): Sentence {
    const t = this.t(compare);
    const { cause, sides } = this.explanation;
    const [{ run: ours }, { run: theirs }] = sides;
    switch (cause.kind) {
      case 'missing':
      case 'unsupported':
        return { text: t[cause.kind](cause.run.host.label, quotable(cause.name)) };
      case 'race': {
        const { text, link } = this.#narrator(cause.run).decision(cause.parting.theirs);
        return { text: t.race(cause.run.host.label, text), link };
      }
      case 'rule': {
        const { text, link } = this.#narrator(cause.run).step(cause.note);
        const { label } = cause.run.host;
        return { text: text.includes(label) ? text : t.of(label, text), link };
      }
      case 'ticks':
        return {
          text: t.ticks(quotable(cause.text), cause.ticks[0], ours.host.label, cause.ticks[1], theirs.host.label),
        };
      case 'queues': {
        const { run, place } = sides.findLast((side) => side.place) ?? {};
        if (!run || !place) return { text: t.noRule };
        const { label, about, link } = this.#narrator(run).place(place);
        return { text: t.queue(run.host.label, label, about), link };
      }
    }
  }

  #side({ run, text, item, place, step }: Side) {
    const t = this.t(compare);
    const narrator = this.#narrator(run);
    const { id, label } = run.host;
    const sentence =
      text === undefined || !item
        ? t.ended(label)
        : t.prints(label, quotable(text), narrator.item(item).it, place && narrator.place(place).label);
    const watch = async () => {
      await this.session.configure({ host: id }, step);
      this.showPanel('loop');
    };
    return html`<p>${prose(sentence)} <button class="link" @click=${watch}>${t.watch}</button></p>`;
  }

  override render() {
    const { text, link } = this.#rule();
    const { sides } = this.explanation;
    return html`
      <p class="rule">${prose(text)} ${link && html`<a href=${link} target="_blank" rel="noreferrer">${this.t(compare).rule}${externalIcon}</a>`}</p>
      ${sides.some((side) => side.text !== undefined) ? sides.map((side) => this.#side(side)) : ''}
    `;
  }
}
