import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { ItemHistory, OutputLine, TraceEvent } from '../../wasm-bindings/index.ts';
import type { RemoteRun } from '../client/engine.ts';
import { Query } from '../components/query.ts';
import { quotable } from '../messages/narrator.ts';
import { formatTime } from './duration.ts';
import { Inspector, inspectorStyles } from './inspector.ts';

const MOST_LINKS = 8;
const MOST_BEHIND = 5;

/** A step, and the item that was running at it. */
interface Act {
  event: TraceEvent | undefined;
  by: ItemHistory | undefined;
}

interface Link {
  item: ItemHistory;
  asked: Act;
  /** One for each of the item's stays. */
  entries: Act[];
  ended: Act | undefined;
}

async function actAt(run: RemoteRun, step: number): Promise<Act> {
  const [event] = await run.ask('events', step, step + 1);
  return { event, by: event?.cause ? await run.ask('item', event.cause) : undefined };
}

/** An item, then whatever set it going, and so on. */
async function chainOf(run: RemoteRun, first: ItemHistory | undefined) {
  const links: Link[] = [];
  let next = first;
  while (next && links.length < MOST_LINKS) {
    const item: ItemHistory = next;
    const end = item.startedStep ?? item.cancelledStep;
    const [asked, entries, ended] = await Promise.all([
      actAt(run, item.step),
      Promise.all(item.stays.map(({ enteredStep }) => actAt(run, enteredStep))),
      end === undefined ? undefined : actAt(run, end),
    ]);
    asked.by = item.parent ? await run.ask('item', item.parent) : undefined;
    links.push({ item, asked, entries, ended });
    next = entries[0]?.by ?? asked.by;
  }
  return { links, cut: !!next };
}

/** The causes of the selected console line or item, or else of what is running. */
@customElement('ls-why')
export class Why extends Inspector {
  static override styles = [
    inspectorStyles,
    css`
      .lead { margin-bottom: 0.35em; overflow-wrap: anywhere; }
      .lead code { padding: 0.1em 0.35em; border-radius: 0.3em; background: var(--ls-highlight); color: var(--ls-text); font-weight: 600; }
      .subject { display: flex; align-items: center; gap: 0.5em; }
      .facts { margin: 0 0 0 0.85em; padding: 0.2em 0 0.3em 0.9em; border-left: 2px solid var(--tone); }
      dl { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr); align-items: baseline; gap: 0.25em 0.8em; margin: 0; }
      dd { display: flex; flex-wrap: wrap; align-items: center; align-self: center; gap: 0.2em 0.4em; margin: 0; }
      dt { align-self: center; }
      .back { padding-top: 0.3em; color: var(--tone); font-weight: 600; }
    `,
  ];

  #causes = new Query(
    this,
    () => {
      const { selection, state, run } = this.session;
      const line = selection?.kind === 'line' ? run?.output[selection.index] : undefined;
      const selected = selection?.kind === 'item' ? selection.id : undefined;
      return [line, line ? undefined : (selected ?? state?.running?.id), !!selected];
    },
    async (run, line, id, selected) => {
      const first = line ? (await actAt(run, line.step)).by : id ? await run.ask('item', id) : undefined;
      return { line, selected, ...(await chainOf(run, first)) };
    },
  );
  #scrolledFor?: object;

  #fact(label: string, step: number | undefined, value: unknown) {
    const { session } = this;
    const go = () => {
      session.pause();
      session.seek(step ?? session.step);
    };
    return html`<dt><button class="link" title=${this.words.why.goTo} @click=${go}>${label}</button></dt><dd>${value}</dd>`;
  }

  #actor({ by, event }: Act, line = event?.range?.line) {
    if (!by) return this.words.why.host;
    return html`${this.chip(by, '')}${line ? html`<span>${this.words.line(line)}</span>` : ''}`;
  }

  #stays({ item, entries }: Link) {
    const t = this.words.why;
    const { run, locale } = this.session;
    return item.stays.map(({ place, enteredStep, enteredTime, leftTime = run?.duration ?? 0 }, index) => {
      const label = this.narrator?.place(place).label ?? place;
      const entry = entries[index];
      return entry?.event?.kind === 'enqueue'
        ? this.#fact(t.queued, enteredStep, html`${this.#actor(entry)}<span class="muted">${t.into(label)}</span>`)
        : this.#fact(t.waited, enteredStep, t.stay(label, formatTime(leftTime - enteredTime, locale)));
    });
  }

  #behind({ item, entries }: Link) {
    const t = this.words.why;
    const queued = entries.at(-1)?.event;
    if (queued?.kind !== 'enqueue') return;
    const shown = item.waitedBehind.slice(-MOST_BEHIND);
    const more = item.waitedBehindCount - shown.length;
    const chips = [shown.map((other) => this.chip(other)), more ? html`<span>${this.words.more(more)}</span>` : ''];
    return this.#fact(t.behind, queued.step, shown.length ? chips : t.nothing);
  }

  #link(link: Link, last: boolean) {
    const t = this.words.why;
    const { item, asked, entries, ended } = link;
    const end = ended?.event;
    const queuedAtOnce = entries[0]?.event?.kind === 'enqueue' && entries[0].by?.id === asked.by?.id;
    const facts = html`<dl>
        ${asked.by && !queuedAtOnce ? this.#fact(t.asked, item.step, this.#actor(asked, item.range?.line)) : ''}
        ${this.#stays(link)}${this.#behind(link)}
        ${end && this.#fact(end.kind === 'cancel' ? t.cancelled : t.ran, end.step, formatTime(end.time, this.session.locale, 0.1))}
      </dl>
      ${end ? '' : html`<p class="muted">${t.never}</p>`}`;
    const origin = item.step === 0 || (!asked.by && !item.stays.length && last && !end?.time);
    return html`<li data-tone=${this.narrator?.kind(item.kind).tone ?? 'script'}>
      <div class="subject">${this.chip(item)}${origin ? html` <span class="muted">${t.start}</span>` : ''}</div>
      ${origin ? '' : html`<div class="facts">${facts}${last ? '' : html`<p class="back">${t.causedBy}</p>`}</div>`}
    </li>`;
  }

  #lead(line: OutputLine | undefined, hasCause: boolean) {
    const t = this.words.why;
    if (!line) return hasCause ? t.running : t.prompt;
    const where = line.range && ` (${this.words.line(line.range.line)})`;
    return html`<code>${quotable(line.text)}</code>${where} ${hasCause ? t.printedBy : t.printedByHost}`;
  }

  protected override content() {
    if (!this.#causes.value) return this.failure(this.#causes.error);
    const { line, selected, links, cut } = this.#causes.value;
    return html`
      ${selected ? '' : html`<p class="lead muted">${this.#lead(line, links.length > 0)}</p>`}
      <ol>${links.map((link, index) => this.#link(link, index === links.length - 1))}</ol>
      ${cut ? html`<p class="empty">${this.words.why.earlier}</p>` : ''}
    `;
  }

  override updated() {
    if (this.#causes.value !== this.#scrolledFor) this.scroller?.scrollTo(0, 0);
    this.#scrolledFor = this.#causes.value;
  }
}
