/** TCP over loopback, as Linux and libuv make it look: what one end sends has arrived when the call returns. */
import type { SystemCode } from '../core/errors.ts';
import { Handle } from '../core/handle.ts';
import { host, type Task } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { version } from '../core/version.ts';

const { Buffer } = load('node-buffer');
const READ_SIZE = 64 * 1024;
const MOST_READS_IN_A_POLL = 32;

export type Address = number | string;
/** By port, or by the path of a Unix socket. */
export const listeners = new Map<Address, Listener>();
let lastPort = 40000;

export function freePort(): number {
  while (listeners.has(++lastPort));
  return lastPort;
}

/** One end of a connection in the kernel. It exists, and receives, before anything has accepted it. */
export class End {
  peer: End | undefined;
  readonly port: Address;
  inbox: Buffer[] = [];
  gotFin = false;
  sentFin = false;
  fault: SystemCode | undefined;
  closed = false;
  onChange = () => {};

  constructor(port: Address) {
    this.port = port;
  }

  pairWith(other: End): void {
    this.peer = other;
    other.peer = this;
  }

  send(bytes: Buffer): SystemCode | undefined {
    const { peer, fault } = this;
    if (fault || !peer) return fault ?? 'EPIPE';
    if (bytes.length === 0) return undefined;
    if (peer.closed) this.fault = 'EPIPE';
    else peer.inbox.push(Buffer.from(bytes));
    peer.onChange();
    return undefined;
  }

  take(): Buffer {
    let count = 0;
    for (let size = 0; count < this.inbox.length && size < READ_SIZE; count++) size += this.inbox[count]?.length ?? 0;
    const taken = this.inbox.splice(0, count);
    const bytes = taken.length === 1 ? (taken[0] as Buffer) : Buffer.concat(taken);
    if (bytes.length > READ_SIZE) this.inbox.unshift(bytes.slice(READ_SIZE));
    return bytes.slice(0, READ_SIZE);
  }

  shutdown(): void {
    this.sentFin = true;
    if (this.peer) this.peer.gotFin = true;
    this.peer?.onChange();
  }

  /** Closing with unread data resets the connection. */
  close(resets = this.inbox.length > 0): void {
    this.closed = true;
    if (!resets) return void this.shutdown();
    if (this.peer) this.peer.fault = this.peer.gotFin ? 'EPIPE' : 'ECONNRESET';
    this.peer?.onChange();
  }
}

/** What a connection tells its socket. */
export interface Reader {
  callbackFor(event: string): unknown;
  onData(bytes: Buffer): void;
  onEnd(fault: SystemCode | undefined): void;
}

type Event = 'connect' | 'data' | 'end' | 'finish';

export class Connection extends Handle {
  readonly end: End;
  private readonly reader: Reader;
  private reading = false;
  private sawEnd = false;
  private onConnect: (() => void) | undefined;
  private onShutdown: (() => void) | undefined;
  /** What is left to deliver in this poll. */
  private plan: (Event | Task)[] = [];
  private reads = 0;
  private awaitsPending = false;

  constructor(end: End, reader: Reader, detail: string) {
    super({ kind: 'socket', detail });
    this.end = end;
    this.reader = reader;
    end.onChange = () => this.changed();
  }

  private applies(event: Event | Task): boolean {
    const { inbox, gotFin, fault } = this.end;
    if (event === 'connect') return this.onConnect !== undefined;
    if (event === 'finish') return this.onShutdown !== undefined && !version.defersShutdown;
    if (event === 'data') return this.reading && inbox.length > 0;
    return event !== 'end' || (this.reading && inbox.length === 0 && (gotFin || fault !== undefined));
  }

  private hasRequest = () => this.applies('connect') || this.applies('finish');
  protected isWatched = () => this.reading || this.hasRequest();
  protected hasEvent = () => this.hasRequest() || this.applies('data') || this.applies('end');
  protected override keepsLoopAlive = () => (this.reading && this.refed) || this.hasRequest();

  /** uv__stream_io. After a short read, the end is only noticed at once if both directions are shut. */
  private makePlan(): Event[] {
    if (this.applies('connect')) return ['connect'];
    const hungUp = (this.end.gotFin && this.end.sentFin) || this.end.fault !== undefined;
    const plan: Event[] = this.applies('data') ? (hungUp ? ['data', 'end'] : ['data']) : ['end'];
    this.reads = 0;
    return this.applies('finish') ? [...plan, 'finish'] : plan;
  }

  protected nextEvent(isFollowUp: boolean): Task | undefined {
    if (!isFollowUp) this.plan = this.makePlan();
    let event = this.plan.shift();
    while (event && !this.applies(event)) event = this.plan.shift();
    if (!event) return undefined;
    const task = typeof event === 'string' ? this.taskFor(event) : event;
    const run = () => {
      task.run();
      return this.plan.length > 0;
    };
    return { ...task, run };
  }

  private taskFor(event: Event): Task {
    const run = () => {
      if (!this.applies(event)) return;
      if (event === 'data') this.readData();
      else if (event === 'finish') this.finishShutdown();
      else if (event === 'end') {
        this.sawEnd = true;
        this.setReading(false);
        this.reader.onEnd(this.end.gotFin ? undefined : this.end.fault);
      } else {
        const { onConnect } = this;
        this.onConnect = undefined;
        this.changed();
        onConnect?.();
      }
    };
    return { kind: 'socket-event', detail: event, callback: this.reader.callbackFor(event), run };
  }

  private readData(): void {
    const bytes = this.end.take();
    if (bytes.length === READ_SIZE && ++this.reads < MOST_READS_IN_A_POLL) this.plan.unshift('data', 'end');
    this.changed();
    this.reader.onData(bytes);
  }

  /** Delivers the task next, in this poll, after a drain. */
  followWith(task: Task): void {
    this.plan.unshift(task);
  }

  awaitConnect(onConnect: () => void): void {
    this.onConnect = onConnect;
    this.changed();
  }

  setReading(reading: boolean): void {
    this.reading = reading && !this.sawEnd;
    this.changed();
  }

  /** Old libuv looks at a socket again in the pending phase after any write, and finishes its shutdown there. */
  send(bytes: Buffer): SystemCode | undefined {
    const run = () => {
      this.awaitsPending = false;
      if (this.onShutdown) this.finishShutdown();
    };
    if (!version.defersShutdown && !this.awaitsPending) {
      this.awaitsPending = true;
      host.defer({ kind: 'socket-written', run });
    }
    return this.end.send(bytes);
  }

  shutdown(done: () => void): void {
    this.onShutdown = done;
    if (!version.defersShutdown) return void this.changed();
    host.defer({
      kind: 'socket-shutdown',
      callback: this.reader.callbackFor('finish'),
      run: () => this.finishShutdown(),
    });
  }

  private finishShutdown(): void {
    const { onShutdown } = this;
    this.onShutdown = undefined;
    if (this.closed) return;
    this.end.shutdown();
    this.changed();
    onShutdown?.();
  }

  destroy(resets: boolean, callback: unknown, run: () => void): void {
    this.end.close(resets || undefined);
    this.close({ kind: 'close', detail: 'socket', callback, run });
  }
}

export class Listener extends Handle {
  readonly address: Address;
  private readonly backlog: End[] = [];
  private readonly accept: (end: End) => void;
  private readonly callbackFor: () => unknown;

  constructor(address: Address, accept: (end: End) => void, callbackFor: () => unknown) {
    super({ kind: 'server', detail: String(address) });
    this.address = address;
    this.accept = accept;
    this.callbackFor = callbackFor;
    listeners.set(address, this);
    this.changed();
  }

  protected isWatched = () => true;
  protected hasEvent = () => this.backlog.length > 0;

  protected nextEvent(): Task | undefined {
    const run = () => {
      const end = this.backlog.shift();
      this.changed();
      if (end) this.accept(end);
      return version.acceptsAllAtOnce;
    };
    return this.hasEvent()
      ? { kind: 'socket-event', detail: 'connection', callback: this.callbackFor(), run }
      : undefined;
  }

  connect(client: End): void {
    const end = new End(this.address);
    end.pairWith(client);
    this.backlog.push(end);
    this.changed();
  }

  destroy(): void {
    listeners.delete(this.address);
    for (const end of this.backlog.splice(0)) end.close(true);
    this.close({ kind: 'close', detail: 'server', run() {} });
  }
}
