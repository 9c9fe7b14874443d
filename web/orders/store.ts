import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Session } from '../client/session.ts';
import type { SessionElement } from '../components/base.ts';

/** Work that belongs to a session, and that several components show. */
export abstract class Store {
  readonly watchers = new Set<ReactiveControllerHost>();

  constructor(protected session: Session) {}

  /** Catches up with the session. Called before any watcher renders. */
  abstract sync(): void;

  protected changed = () => {
    for (const watcher of this.watchers) watcher.requestUpdate();
  };
}

const stores = new WeakMap<Session, Map<unknown, Store>>();

/** Gives a component its session's one store of a kind, and renders it again when that changes. */
export class Watcher<S extends Store> implements ReactiveController {
  store!: S;

  constructor(
    private host: SessionElement,
    private kind: new (session: Session) => S,
  ) {
    host.addController(this);
  }

  hostUpdate() {
    const { host, kind } = this;
    const known = stores.get(host.session) ?? new Map();
    stores.set(host.session, known);
    if (!known.has(kind)) known.set(kind, new kind(host.session));
    this.store?.watchers.delete(host);
    this.store = known.get(kind);
    if (host.isConnected) this.store.watchers.add(host);
    this.store.sync();
  }

  hostDisconnected() {
    this.store?.watchers.delete(this.host);
  }
}
