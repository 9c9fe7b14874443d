import type { RunSettings } from '../../wasm-bindings/index.ts';
import type { Session } from '../client/session.ts';
import { isShared } from '../share/schema.ts';
import { recall, store, storedKeys } from './storage.ts';

export interface Draft {
  key: string;
  saved: number;
  source: string;
  settings: RunSettings;
}

const isDraft = (data: unknown): data is Draft =>
  isShared(data) && 'saved' in data && typeof data.saved === 'number' && 'key' in data;

const contentOf = ({ source, settings: { html, routes, files } }: Session) => [source, html, routes, files];
const newKey = () => `draft:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;

/** Keeps what the reader writes. Each snippet that they change becomes a draft of its own, so none overwrites another. */
export class Drafts {
  /** The draft that the session shows, as last stored. */
  current?: Draft;
  /** Storage refused the latest change. */
  unsaved = false;
  #opened = -1;
  #opening?: Draft;
  #untouched: unknown[] = [];

  /** `onSwitch` is told whenever the session starts to show something else: another snippet, or a new draft. */
  constructor(
    private session: Session,
    private onSwitch: () => void,
  ) {
    session.subscribe(() => this.#follow());
  }

  /** The latest first. */
  list(): Draft[] {
    return storedKeys('draft:')
      .map(recall)
      .filter(isDraft)
      .sort((a, b) => b.saved - a.saved);
  }

  open(draft: Draft) {
    this.#opening = draft;
    return this.session.open({ source: draft.source, settings: draft.settings }, 'draft');
  }

  #follow() {
    const { session, current } = this;
    const { source, settings } = session;
    if (session.opened !== this.#opened) {
      this.#opened = session.opened;
      this.#untouched = contentOf(session);
      this.current = this.#opening && { ...this.#opening, settings };
      this.#opening = undefined;
      return this.onSwitch();
    }
    const unchanged = current
      ? current.source === source && current.settings === settings
      : contentOf(session).every((part, index) => part === this.#untouched[index]);
    if (unchanged) return;
    // Another tab may have changed this draft since. Its text then stays, and ours goes on under a new key.
    const stored = current && recall(current.key);
    const ours = current && (this.unsaved || !isDraft(stored) || stored.saved === current.saved);
    this.current = { key: ours ? current.key : newKey(), saved: Date.now(), source, settings };
    this.unsaved = !store(this.current.key, this.current);
    if (!ours) this.onSwitch();
  }
}
