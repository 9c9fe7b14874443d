import { type HandleOwner, host, type Shown, type Task } from './host.ts';

/** The library's side of a libuv handle. After any change that matters to the loop, it calls `changed`. */
export abstract class Handle {
  refed = true;
  closed = false;
  private readonly id: number;
  private readonly context = host.context();

  constructor(shown: Shown & Pick<HandleOwner, 'isPort'>) {
    this.id = host.open({ ...shown, nextEvent: (isFollowUp) => this.inContext(this.nextEvent(isFollowUp)) });
  }

  /** A handle's events run in the context in which it was opened. */
  private inContext(task: Task | undefined): Task | undefined {
    const run = () => {
      host.enterContext(this.context);
      return task?.run();
    };
    return task && { ...task, run };
  }

  protected abstract isWatched(): boolean;
  protected abstract hasEvent(): boolean;
  protected abstract nextEvent(isFollowUp: boolean): Task | undefined;

  protected keepsLoopAlive(): boolean {
    return this.refed && this.isWatched();
  }

  changed(): void {
    host.update(this.id, Number(this.isWatched()) + 2 * Number(this.keepsLoopAlive()) + 4 * Number(this.hasEvent()));
  }

  setRef(refed: boolean): void {
    this.refed = refed;
    this.changed();
  }

  close(task: Task): void {
    this.closed = true;
    host.close(this.id, task);
  }
}
