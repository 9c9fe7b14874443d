import { type HandleOwner, host, type Shown, type Task } from './host.ts';

/** The library's side of a libuv handle. After any change that matters to the loop, it calls `changed`. */
export abstract class Handle {
  refed = true;
  closed = false;
  private readonly id: number;

  constructor(shown: Shown & Pick<HandleOwner, 'isPort'>) {
    this.id = host.open({ ...shown, nextEvent: (isFollowUp) => this.nextEvent(isFollowUp) });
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
