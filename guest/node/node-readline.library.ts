/** `readline` as a reader of lines from a stream. It has no terminal to talk to. */
import type { Readable } from 'node:stream';
import { StringDecoder } from 'string_decoder';
import { host } from './core/host.ts';
import { load } from './core/libraries.ts';

const core = load('node-core');
const { EventEmitter } = load('node-events');

export const stringDecoder = core.fit('string_decoder', { StringDecoder });

class Interface extends EventEmitter {
  readonly input: Readable;
  private closed = false;

  constructor(input: Readable) {
    super();
    this.input = input;
    const decoder = new StringDecoder('utf8');
    let rest = '';
    let afterReturn = false;
    const receive = (chunk: Buffer | string) => {
      const text = typeof chunk === 'string' ? chunk : decoder.write(chunk);
      const lines = (rest + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|[\r\n]/);
      afterReturn = text.endsWith('\r');
      rest = lines.pop() ?? '';
      for (const line of lines) this.emit('line', line);
    };
    const finish = () => {
      if (rest) this.emit('line', rest);
      this.close();
    };
    input.on('data', receive).on('end', finish);
    if (host.major >= 16) input.on('error', (error) => this.emit('error', error));
    this.once('close', () => input.removeListener('data', receive).removeListener('end', finish));
    input.resume();
  }

  pause(): this {
    this.input.pause();
    this.emit('pause');
    return this;
  }

  resume(): this {
    this.input.resume();
    this.emit('resume');
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.pause();
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    return load('node-events').firstValues(this, 'line', { close: ['close'] });
  }
}
core.fit('readline.Interface.prototype', Interface.prototype);

export const readline = core.fit('readline', {
  Interface,
  createInterface: (given: Readable | { input: Readable }) => new Interface('input' in given ? given.input : given),
});
