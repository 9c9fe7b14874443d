import type { Decision, HostInfo, Item, RunEnd, TraceEvent } from '../../wasm-bindings/index.ts';
import { steps } from './en/steps.ts';
import { type Catalogue, type Locale, translate } from './index.ts';
import type { HostWords, ItemFacts, ItemWords, NoteFacts, PhaseWords, PlaceWords, Tone } from './words.ts';

export interface Sentence {
  /** `Backticks` mark code. */
  text: string;
  link?: string | undefined;
}

const ROLE_TONES = { microtask: 'microtask', task: 'event', waiting: 'io' } as const;
const MAX_QUOTED = 60;

/** The snippet's own text, made fit to stand between backticks in a sentence. */
export function quotable(text = ''): string {
  const line = [
    ...text
      .slice(0, 4 * MAX_QUOTED)
      .replace(/\s+/g, ' ')
      .replaceAll('`', 'ˋ'),
  ];
  return line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED).join('')}…` : line.join('');
}

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Puts a run's items, places, phases, steps and decisions into words. */
export class Narrator {
  #host: HostInfo;
  #end: RunEnd;
  #words: HostWords;
  #t: typeof steps.english;

  constructor(run: { host: HostInfo; end: RunEnd; words: Catalogue<HostWords> }, locale: Locale) {
    this.#host = run.host;
    this.#end = run.end;
    this.#words = translate(run.words, locale);
    this.#t = translate(steps, locale);
  }

  kind(kind: string): ItemWords {
    return (
      this.#words.items[kind] ?? this.#t.items[kind] ?? { label: kind, tone: 'event', noun: this.#t.unknownNoun(kind) }
    );
  }

  place(id: string): PlaceWords & { tone: Tone } {
    const place = this.#host.places.find((candidate) => candidate.id === id);
    const words = this.#words.places[id] ?? this.#t.places[id];
    return { label: place?.label ?? id, about: '', tone: ROLE_TONES[place?.role ?? 'task'], ...words };
  }

  phase(id: string): PhaseWords {
    const label = this.#host.phases.find((phase) => phase.id === id)?.label ?? id;
    return this.#words.phases[id] ?? this.#t.phases[id] ?? { label, about: this.#t.phase(label) };
  }

  item(item: Item): ItemFacts {
    const name = /^\(.*\)$/.test(item.name) ? '' : quotable(item.name);
    const line = item.range?.line;
    const it = this.#t.it(this.kind(item.kind).noun, name, line);
    return { it, name, line, detail: quotable(item.detail), delay: item.delay };
  }

  decision({ topic, answer, outcome, items }: Decision): Sentence {
    const words = this.#words.decisions[topic] ?? this.#t.decisions[topic];
    const text = words?.say({ answer, outcome, items: items.map((item) => this.item(item)) });
    return { text: text ?? this.#t.decision(topic, answer), link: words?.link };
  }

  /** How long the loop will block and why, if this step says so. */
  blocking(event: TraceEvent): string | undefined {
    return this.#words.notes[event.rule ?? '']?.blocks?.(this.#note(event));
  }

  /** `depth` is that of the stack after the step. `concealed` keeps what is printed out of the sentence. */
  step(event: TraceEvent, context: { depth?: number; concealed?: boolean } = {}): Sentence {
    const [text, link = this.#words.link] = this.#say(event, context.depth, context.concealed);
    return { text: capitalise(text), link };
  }

  #note({ amount = 0, text, item }: TraceEvent): NoteFacts {
    return { amount, text: quotable(text), item: item && this.item(item) };
  }

  #say(event: TraceEvent, depth?: number, concealed?: boolean): [string, (string | undefined)?] {
    const t = this.#t;
    const { links } = t;
    const { kind, item, name = '', amount = 0 } = event;
    const text = concealed ? '' : quotable(event.text);
    const topLevel = event.frameKind === 'script' || name === '(module)';
    const callee = topLevel ? t.topLevel : !name || name === '(anonymous)' ? t.anonymous : `\`${quotable(name)}\``;
    switch (kind) {
      case 'statement':
        return [t.statement(event.range?.line ?? 0), links.statement];
      case 'call':
        if (event.frameKind === 'native') return [t.callNative(callee), links.stack];
        return [topLevel ? t.enter(callee) : t.call(callee), links.stack];
      case 'return':
        return [depth === 0 ? t.returnLast(callee) : t.return(callee), links.stack];
      case 'throw':
      case 'resume':
        return [t[kind](callee), links.stack];
      case 'suspend':
        return [t[event.by ?? 'await'](callee), links[event.by ?? 'await']];
      case 'fold':
        return [t.fold(amount), links.statement];
      case 'phase':
        return [this.phase(name).about, this.phase(name).link];
      case 'idle':
        return [t.idle(amount < 1 ? amount : Math.round(amount), item && this.item(item))];
      case 'note': {
        const words = this.#words.notes[event.rule ?? ''];
        return [words?.say(this.#note(event)) ?? t.note(event.rule ?? '', text), words?.link];
      }
      case 'promise-created':
        return [t.promiseCreated, links.promise];
      case 'promise-locked':
        return [t.promiseLocked, links.resolve];
      case 'promise-fulfilled':
        return [t.promiseFulfilled(text), links.fulfil];
      case 'promise-rejected':
        return [t.promiseRejected(text), links.reject];
      case 'output':
        return [t.output(text), links.output];
      case 'paint':
        return [t.paint, links.paint];
      case 'end':
        return [t.end[this.#end.reason]];
      default:
        return item ? this.#sayOfItem(kind, item, event) : [''];
    }
  }

  #sayOfItem(
    kind: 'wait' | 'enqueue' | 'cancel' | 'start' | 'finish' | 'reaction-added',
    item: Item,
    { to, from }: TraceEvent,
  ): [string, (string | undefined)?] {
    const t = this.#t;
    const words = this.kind(item.kind);
    const label = (place?: string) => (place ? this.place(place).label : '');
    const facts = { ...this.item(item), to: label(to), from: label(from) };
    if (kind === 'reaction-added') return [t.reactionAdded(facts), t.links.reaction];
    if (kind === 'finish') return [t.finish(facts)];
    const own = words[kind];
    if (own) return [own(facts), words.link];
    if (kind !== 'start' || !from) return [t[kind](facts), words.link];
    const microtask = this.#host.places.some(({ id, role }) => id === from && role === 'microtask');
    return [microtask ? t.startMicrotask(facts) : t.start(facts), this.place(from).link];
  }
}
