/** The kinds of work, each with its own colour and icon. An item keeps its tone wherever it moves. */
export type Tone = 'script' | 'microtask' | 'tick' | 'timer' | 'io' | 'event' | 'render';

/** An item as a sentence needs it. Everything is ready to print, and already in the reader's language. */
export interface ItemFacts {
  /** The whole noun phrase: "the `setTimeout` callback `tick`", or "the `setTimeout` callback from line 3". */
  it: string;
  /** The callback's name; empty if it has none. */
  name: string;
  /** The host's `Item.detail`. */
  detail: string;
  /** The line that asked for it. */
  line?: number;
  /** Milliseconds. */
  delay?: number;
}

export interface StepFacts extends ItemFacts {
  /** The labels of the places that it entered and left; empty if none. */
  to: string;
  from: string;
}

/**
 * How to speak of one kind of item. A step without a sentence here gets a general one made from `noun`.
 * A sentence may begin with `it`: the first letter is capitalised afterwards.
 */
export interface ItemWords {
  /** On its chip, so short: the API's name, such as `setTimeout`. */
  label: string;
  tone: Tone;
  /** Without an article: "`setTimeout` callback". */
  noun: string;
  /** The rule, in the spec or in Node's docs. */
  link?: string;
  wait?: (facts: StepFacts) => string;
  enqueue?: (facts: StepFacts) => string;
  start?: (facts: StepFacts) => string;
  cancel?: (facts: StepFacts) => string;
}

export interface PlaceWords {
  /** At most about 16 characters. */
  label: string;
  /** One sentence: what is here, and when it gets to run. */
  about: string;
  tone?: Tone;
  link?: string;
}

export interface PhaseWords {
  /** At most about 10 characters. */
  label: string;
  /** The sentence of the step that enters it. */
  about: string;
  link?: string;
}

export interface NoteFacts {
  /** The event's `amount` and `text`; 0 and empty if it has none. */
  amount: number;
  text: string;
  item?: ItemFacts;
}

export interface NoteWords {
  say: (facts: NoteFacts) => string;
  link?: string;
  /** For a rule that says how long the loop will block and why: a few words that stay beside the ring of phases. */
  blocks?: (facts: NoteFacts) => string;
}

export interface DecisionFacts {
  answer: number;
  outcome?: boolean;
  items: ItemFacts[];
}

export interface DecisionWords {
  /** A clause that says what was decided: "less than 1 ms had passed when the loop started". */
  say: (facts: DecisionFacts) => string;
  link?: string;
}

/** A family of hosts' wording for its own ids. An id that is missing falls back on the host's description. */
export interface HostWords {
  items: Record<string, ItemWords>;
  places: Record<string, PlaceWords>;
  phases: Record<string, PhaseWords>;
  /** By `TraceEvent.rule`. */
  notes: Record<string, NoteWords>;
  /** By `Decision.topic`. `first` and `passed` have general wording, which an entry here replaces. */
  decisions: Record<string, DecisionWords>;
  /** Where the loop as a whole is specified: the link of steps that have no rule of their own. */
  link?: string;
}
