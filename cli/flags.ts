import { type Command, InvalidArgumentError, Option } from 'commander';
import { LOCALES } from '../web/messages/index.ts';

function numberThat(isValid: (value: number) => boolean, expected: string) {
  return (text: string) => {
    const value = Number(text.trim().replaceAll('_', '') || Number.NaN);
    if (!isValid(value)) throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

const amount = numberThat((value) => value >= 0 && Number.isFinite(value), 'a number, 0 or more');
const whole = numberThat((value) => value >= 0 && Number.isSafeInteger(value), 'a whole number');
export const positive = numberThat((value) => value > 0 && Number.isSafeInteger(value), 'a whole number above 0');
export const port = numberThat((value) => value === (value & 0xffff), 'a port from 0 to 65535');
export const width = numberThat((value) => value >= 320 && value <= 20_000, 'a width from 320 to 20000');

function limit(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [name, value] = text.split('=');
  if (!name || value === undefined) throw new InvalidArgumentError('Expected NAME=NUMBER, such as steps=5000000.');
  return { ...earlier, [name]: positive(value) };
}

export const hostFlag = (purpose = 'the runtime to simulate') =>
  new Option(
    '--host <id>',
    `${purpose}: chromium (default), firefox, webkit, node, node26, node24, node22, node20, node18 or node10`,
  );

export const scheduleFlag = () =>
  new Option('--schedule <answers>', 'replay an order that `orders` listed, such as 0,1').argParser((text) =>
    (text.match(/[^\s,[\]]+/g) ?? []).map(whole),
  );

export const langFlag = () =>
  new Option('--lang <code>', 'the language of the sentences').choices(Object.keys(LOCALES)).default('en');

export const jsonFlag = () => new Option('--json', 'print JSON');

/** What a run depends on. Call it last, as it opens groups in the help. */
export function addSettingFlags(command: Command, { searches = false } = {}): Command {
  command
    .optionsGroup("The program's world (give the text itself, or a file's name):")
    .option('--html <markup>', 'body markup, parsed before the script runs')
    .option('--routes <json>', 'what servers answer: {"data.json": {"body": "…", "latency": [20, 300]}}')
    .option('--files <json>', 'what fs finds: {"notes.txt": "hello"}')
    .option('--inputs <json>', 'clicks and keys: [{"type": "click", "time": 100, "target": "button"}]')
    .optionsGroup('The run:')
    .option('--module', 'run as an ES module (default: the extension or the syntax decides)')
    .option('--no-module', 'run as a classic script, or as CommonJS')
    .option('--seed <number>', 'seed Math.random', whole)
    .option('--lateness <ms>', 'how late a turn of the loop may run', amount)
    .option('--io <ms>', 'how long work outside the main thread may take', amount)
    .option('--limit <name=number>', 'change a limit, such as steps or time; may be repeated', limit);
  if (!searches) return command;
  return command
    .option('--max-runs <count>', 'cut a search for orders short after this many runs', positive)
    .option('--max-time <ms>', 'cut a search for orders short after this long', positive);
}
