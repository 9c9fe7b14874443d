import type { Callback, Steps } from '../../web/host.ts';
import { host } from '../host.ts';
import { staticList } from './collections.ts';
import { isNode } from './domino.ts';

export interface Change {
  type: MutationRecordType;
  target: Node;
  added?: Node[];
  removed?: Node[];
  previousSibling?: Node | null;
  nextSibling?: Node | null;
  attributeName?: string;
  attributeNamespace?: string | null;
  oldValue?: string | null;
}

export class MutationRecord {
  constructor(change: Change, oldValue: string | null) {
    const {
      type,
      target,
      added = [],
      removed = [],
      previousSibling = null,
      nextSibling = null,
      attributeName = null,
    } = change;
    const nodes = { addedNodes: staticList(added), removedNodes: staticList(removed), previousSibling, nextSibling };
    Object.assign(this, { type, target }, nodes, {
      attributeName,
      attributeNamespace: change.attributeNamespace ?? null,
      oldValue,
    });
  }
}

interface Observer {
  age: number;
  callback: Callback;
  facade: MutationObserver;
  records: MutationRecord[];
  watched: Map<Node, MutationObserverInit>;
  /** Nodes that were removed from a watched subtree stay watched until the next delivery. */
  transient: Map<Node, MutationObserverInit>;
}

const observersAt = new WeakMap<Node, Set<Observer>>();
const pending = new Set<Observer>();
let created = 0;

export const hasObservers = (): boolean => created > 0;

function watch(observer: Observer, list: Observer['watched'], node: Node, options: MutationObserverInit): void {
  list.set(node, options);
  observersAt.set(node, (observersAt.get(node) ?? new Set()).add(observer));
}

function wants(options: MutationObserverInit, { type, attributeName = '' }: Change): boolean {
  return (
    Boolean(options[type]) && (type !== 'attributes' || (options.attributeFilter?.includes(attributeName) ?? true))
  );
}

/** https://dom.spec.whatwg.org/#queueing-a-mutation-record */
export function queueMutationRecord(change: Change): void {
  if (!hasObservers()) return;
  const interested = new Map<Observer, string | null>();
  for (let node: Node | null = change.target; node; node = node.parentNode) {
    for (const observer of observersAt.get(node) ?? []) {
      for (const options of [observer.watched.get(node), observer.transient.get(node)]) {
        if (!options || (node !== change.target && !options.subtree)) continue;
        for (const removed of (options.subtree && change.removed) || []) {
          watch(observer, observer.transient, removed, options);
          pending.add(observer);
        }
        if (!wants(options, change)) continue;
        const keepsOld = change.type === 'attributes' ? options.attributeOldValue : options.characterDataOldValue;
        interested.set(observer, keepsOld ? (change.oldValue ?? null) : (interested.get(observer) ?? null));
      }
    }
  }
  for (const [observer, oldValue] of interested) {
    observer.records.push(new MutationRecord(change, oldValue));
    pending.add(observer);
    host.queueMutations(observer.callback);
  }
}

/** The steps that deliver each pending observer's records, oldest observer first. */
export function takePendingObservers(): Steps[] {
  const observers = [...pending].sort((a, b) => a.age - b.age);
  pending.clear();
  return observers.map(({ callback, facade, records, transient }) => () => {
    transient.clear();
    if (records.length > 0) host.callBack(callback, facade, records.splice(0), facade);
  });
}

/** https://dom.spec.whatwg.org/#interface-mutationobserver */
export class MutationObserver {
  readonly #observer: Observer;

  constructor(callback: Callback) {
    if (typeof callback !== 'function') {
      throw new TypeError("Failed to construct 'MutationObserver': parameter 1 is not of type 'Function'.");
    }
    this.#observer = { age: created++, callback, facade: this, records: [], watched: new Map(), transient: new Map() };
  }

  observe(target: Node, given: MutationObserverInit = {}): void {
    const refuse = (why: string) => new TypeError(`Failed to execute 'observe' on 'MutationObserver': ${why}`);
    if (!isNode(target)) throw refuse("parameter 1 is not of type 'Node'.");
    const { attributeOldValue, attributeFilter, characterDataOldValue } = given;
    const attributes = given.attributes ?? (attributeOldValue !== undefined || attributeFilter !== undefined);
    const characterData = given.characterData ?? characterDataOldValue !== undefined;
    if (!given.childList && !attributes && !characterData) {
      throw refuse(
        "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.",
      );
    }
    if ((!attributes && (attributeOldValue || attributeFilter)) || (!characterData && characterDataOldValue)) {
      throw refuse('The options object asks for details of what it does not observe.');
    }
    const options = { ...given, attributes, characterData, attributeFilter: attributeFilter && [...attributeFilter] };
    watch(this.#observer, this.#observer.watched, target, options);
  }

  disconnect(): void {
    this.#observer.watched.clear();
    this.#observer.transient.clear();
    this.takeRecords();
  }

  takeRecords(): MutationRecord[] {
    return this.#observer.records.splice(0);
  }
}
