/** Random programs whose output shows the order of everything that they do. The same seed gives the same program. */

export type Rule = (program: Writer) => string;

/** What a host adds to the language's rules. Each rule is as likely as any other of its list. */
export interface Extension {
  /** Code that goes before each program. */
  prelude?: string;
  statements?: Rule[];
  /** Expressions whose value is a promise. */
  promises?: Rule[];
}

export interface GeneratorOptions extends Extension {
  /** Leaves out what this version of Node lacks. */
  node?: number;
}

interface Scope {
  isAsync: boolean;
  isGenerator: boolean;
  /** The labels of the loops around. */
  loops: string[];
}

/** `log`, `thenable`, `Sub` and `iterable` are for every rule to use. Unhandled rejections are part of the game. */
const PRELUDE = `
const show = (value) => value instanceof Error ? value.name : value instanceof Promise ? 'promise' : JSON.stringify(value);
const log = (label, value) => { console.log(label + (value === undefined ? '' : ' ' + show(value))); return value; };
const thenable = (label, settle) => ({ then(resolve, reject) { log(label); settle(resolve, reject); } });
class Sub extends Promise {}
const iterable = (label, key, methods) => ({ [key]: () => {
  const iterator = {};
  let turn = 0;
  for (const name in methods) iterator[name] = (value) => { log(label + name, value); return turn > 9 ? { done: true } : methods[name](turn++); };
  return iterator;
} });
(function tick(count) { if (count <= 24) Promise.resolve().then(() => { log('tick' + count); tick(count + 1); }); })(1);
`;

export class Writer {
  private state: number;
  private labels = 0;
  private depth = 0;
  private scope: Scope = { isAsync: false, isGenerator: false, loops: [] };

  constructor(
    seed: number,
    private readonly options: GeneratorOptions,
  ) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d) >>> 0) / (2 ** 32 / limit));
  }

  pick<T>(...choices: T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  /** A new string literal. */
  label(): string {
    return `'${++this.labels}'`;
  }

  log(value = 'undefined'): string {
    return `log(${this.label()}, ${value})`;
  }

  has(version: number): boolean {
    return (this.options.node ?? Infinity) >= version;
  }

  list(make: () => string, most: number, separator = ', '): string {
    return Array.from({ length: 1 + this.below(most) }, make).join(separator);
  }

  /** Deeper down, `leaf` gets ever more likely. */
  private grow(leaf: () => string, rules: (Rule | false)[]): string {
    if (this.depth >= 2 + this.below(5)) return leaf();
    this.depth++;
    const text = this.pick(...rules.filter((rule) => rule !== false))(this);
    this.depth--;
    return text;
  }

  private within(scope: Partial<Scope>, make: () => string): string {
    const outer = this.scope;
    this.scope = { ...outer, ...scope };
    const text = make();
    this.scope = outer;
    return text;
  }

  /** A function that logs its argument, does something, and returns or throws. */
  callback(isAsync = this.below(4) === 0, isGenerator = false): string {
    const body = this.within({ isAsync, isGenerator, loops: [] }, () => {
      const statements = isAsync || isGenerator || this.below(3) === 0 ? this.block() : '';
      return `${this.log('value')}; ${statements} ${this.pick(
        () => '',
        () => `return ${this.value()};`,
        () => this.exit(),
      )()}`;
    });
    return `${isAsync ? 'async ' : ''}function${isGenerator ? '*' : ''} (value) { ${body} }`;
  }

  value(): string {
    const { isAsync } = this.scope;
    return this.grow(
      () => this.pick(this.label(), `Promise.resolve(${this.label()})`),
      [
        () => this.label(),
        () => this.promise(),
        () => this.promise(),
        () => `thenable(${this.label()}, ${this.executor()})`,
        isAsync && (() => `(await ${this.value()})`),
      ],
    );
  }

  private executor(): string {
    return this.within({ isAsync: false, isGenerator: false, loops: [] }, () => {
      const settle = () =>
        this.pick(
          () => `resolve(${this.value()})`,
          () => `resolve(${this.value()})`,
          () => `reject(${this.label()})`,
        )();
      const body = this.pick(
        settle,
        settle,
        () => `${settle()}; ${settle()}`,
        () => `Promise.resolve().then(() => ${settle()})`,
        () => `${this.promise()}.then(resolve, reject)`,
        () => `throw ${this.label()}`,
      );
      return `(resolve, reject) => { ${body()}; }`;
    });
  }

  promise(): string {
    const maker = () => this.pick('Promise', 'Promise', 'Promise', 'Sub');
    const combinators = ['all', 'race', ...(this.has(16) ? ['allSettled', 'any'] : [])];
    return this.grow(
      () => this.pick(`Promise.resolve(${this.label()})`, 'shared', `Promise.reject(${this.label()})`),
      [
        () => `${maker()}.resolve(${this.value()})`,
        () => `new ${maker()}(${this.executor()})`,
        () => `${this.promise()}.then(${this.callback()})`,
        () => `${this.promise()}.then(${this.pick('null', this.callback())}, ${this.callback()})`,
        () => `${this.promise()}.catch(${this.callback()})`,
        () => `${this.promise()}.finally(${this.callback()})`,
        () => `${maker()}.${this.pick(...combinators)}([${this.below(8) ? this.list(() => this.value(), 3) : ''}])`,
        () => `(${this.callback(true)})()`,
        () => `(${this.callback(true)})()`,
        this.has(24) &&
          (() =>
            this.pick(
              () => `${maker()}.try(${this.callback()})`,
              () => `Array.fromAsync(${this.iterable()}${this.below(2) ? '' : `, ${this.callback()}`})`,
            )()),
        ...(this.options.promises ?? []),
      ],
    );
  }

  private handWrittenIterable(isAsync: boolean): string {
    const result = (done: string) =>
      this.within({ isAsync: false, isGenerator: false, loops: [] }, () => {
        const plain = `({ done: ${done}, value: ${this.value()} })`;
        const later = [
          `Promise.resolve(${plain})`,
          `Promise.resolve().then(() => ${plain})`,
          `Promise.reject(${this.label()})`,
        ];
        return `(turn) => ${this.below(12) ? this.pick(plain, ...(isAsync ? later : [])) : this.pick('1', '{ throw turn; }')}`;
      });
    const extras = ['return', 'throw']
      .filter(() => this.below(3))
      .map((name) => `${name}: ${result(this.pick('true', 'turn > 2'))}`);
    const methods = [`next: ${result(`turn > ${this.below(2)}`)}`, ...extras];
    return `iterable(${this.label()}, Symbol.${isAsync ? 'asyncIterator' : 'iterator'}, { ${methods.join(', ')} })`;
  }

  private iterable(allowsAsync = true): string {
    return this.grow(
      () => `[${this.list(() => this.value(), 2)}]`,
      [
        () => `[${this.list(() => this.value(), 3)}]`,
        () => `(${this.callback(false, true)})()`,
        () => this.handWrittenIterable(false),
        allowsAsync && (() => `(${this.callback(true, true)})()`),
        allowsAsync && (() => `(${this.callback(true, true)})()`),
        allowsAsync && (() => this.handWrittenIterable(true)),
      ],
    );
  }

  private exit(): string {
    const { loops } = this.scope;
    const jumps =
      loops.length > 0 ? [`break ${this.pick(...loops)};`, `continue ${this.pick(...loops)};`, 'break;'] : [];
    return this.pick(`throw ${this.label()};`, 'return;', `return ${this.value()};`, ...jumps);
  }

  private loop(isAsync: boolean): string {
    const name = `loop${++this.labels}`;
    const head = `${name}: for ${isAsync ? 'await ' : ''}(const item of ${this.iterable(isAsync)})`;
    const body = this.within(
      { loops: [...this.scope.loops, name] },
      () => `${this.below(2) ? this.block() : ''} ${this.below(2) ? this.exit() : ''}`,
    );
    return `${head} { ${this.log('item')}; ${body} } ${this.log()};`;
  }

  /** Calls an async generator's methods without waiting, so that its requests queue up. */
  private driveGenerator(): string {
    const request = () =>
      `generator.${this.pick('next', 'next', 'next', 'return', 'throw')}(${this.value()}).then((result) => ${this.log('result')}, (error) => ${this.log('error')});`;
    const pause = () => (this.scope.isAsync && this.below(2) ? ` await ${this.value()};` : '');
    return `{ const generator = (${this.callback(true, true)})(); ${this.list(() => request() + pause(), 5, ' ')} }`;
  }

  statement(): string {
    const { isAsync, isGenerator } = this.scope;
    const yields = () => `${this.log(`yield ${this.value()}`)};`;
    const awaits = () => `${this.log(`await ${this.value()}`)};`;
    const guarded = () => `try { ${this.block()} ${this.below(3) ? '' : this.exit()} }`;
    return this.grow(isGenerator ? yields : isAsync ? awaits : () => `${this.log()};`, [
      () => `${this.promise()}.then((value) => ${this.log('value')}, (error) => ${this.log('error')});`,
      () => `${this.promise()}.then((value) => ${this.log('value')}, (error) => ${this.log('error')});`,
      () => this.driveGenerator(),
      isAsync && awaits,
      isAsync && (() => this.loop(true)),
      isAsync && (() => this.loop(true)),
      (isAsync || isGenerator) && (() => this.loop(false)),
      (isAsync || isGenerator) && (() => `${guarded()} catch (error) { ${this.log('error')}; ${this.block()} }`),
      (isAsync || isGenerator) && (() => `${guarded()} finally { ${this.block()} }`),
      isGenerator && yields,
      isGenerator && (() => `${this.log(`yield* ${this.iterable(isAsync)}`)};`),
      isGenerator && (() => `${this.log(`yield* ${this.iterable(isAsync)}`)};`),
      ...(this.options.statements ?? []),
    ]);
  }

  block(): string {
    return this.list(() => this.statement(), 2, ' ');
  }

  program(): string {
    const shared = `const shared = Promise.resolve()${'.then(() => {})'.repeat(this.below(4))};`;
    const main = `(${this.callback(true)})().then((value) => ${this.log('value')}, (error) => ${this.log('error')});`;
    return [PRELUDE, this.options.prelude ?? '', shared, main, this.list(() => this.statement(), 3, '\n')].join('\n');
  }
}

export const generateProgram = (seed: number, options: GeneratorOptions = {}) => new Writer(seed, options).program();
