import { type Callback, host } from './core/host.ts';
import { load } from './core/libraries.ts';

/** `process.stdout` or `process.stderr`. Writes are synchronous, as they are to a terminal, a file or a pipe on Linux. */
export class Output extends load('node-events').EventEmitter {
  readonly writable = true;
  readonly _isStdio = true;
  readonly fd: number;

  constructor(fd: number) {
    super();
    this.fd = fd;
  }

  write(chunk: unknown, ...rest: unknown[]): boolean {
    const text = typeof chunk === 'string' ? chunk : String(load('node-buffer').toBuffer(chunk, 'chunk'));
    host.write(this.fd === 2, text);
    const callback = rest[rest.length - 1];
    if (typeof callback === 'function') host.nextTick(callback as Callback, ...(host.major >= 20 ? [null] : []));
    return true;
  }

  /** A pipeline ends its last stream, but this one stays open. */
  end(...values: unknown[]): this {
    const callback = values.find((value): value is Callback => typeof value === 'function');
    if (values[0] && values[0] !== callback) this.write(values[0]);
    if (callback) this.once('finish', callback);
    const finish = () => {
      this.emit('finish');
      host.nextTick(() => this.emit('close'));
    };
    host.nextTick(finish);
    return this;
  }

  destroy(): this {
    return this;
  }
}

for (const name of ['cork', 'uncork', 'clearLine', 'clearScreenDown', 'cursorTo', 'moveCursor', 'getWindowSize']) {
  Reflect.set(Output.prototype, name, () => host.unsupported(`process.stdout.${name}`));
}
