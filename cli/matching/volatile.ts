const CLOCK = /\b(Date|performance|hrtime|uptime|timeStamp|timeEnd|timeLog|timeRemaining|requestAnimationFrame)\b/;
const RANDOM = /\b(random|randomUUID|randomBytes|randomInt|getRandomValues)\b/;

export const usesRandom = (source: string) => RANDOM.test(source);

/** Whether what this code prints may differ from run to run, even in one order. */
export const isVolatile = (source: string) => CLOCK.test(source) || usesRandom(source);

const VOLATILE = new RegExp(
  [
    // Date.toString(), toUTCString() and ISO dates
    /\b(mon|tue|wed|thu|fri|sat|sun),? (\w{3} \d+|\d+ \w{3}) \d{4}( [\d:]+ GMT([+-]\d+)?( \([^)]*\))?)?/,
    /\b\d{4}-\d\d-\d\d(T[\d:.]+Z?)?/,
    /\b\d{1,4}[./]\d\d?[./]\d{1,4}\b/,
    /(上午|下午|오전 |오후 )?\b\d\d?:\d\d(:\d\d)?(\.\d+)?(\s?[ap]m\b)?/,
    /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/,
    /\b\d+(\.\d+)? ?((ms|s|secs?|seconds?|milliseconds?|[nµ]s)\b|毫秒|秒|초|мс|сек)/,
    /\b\d+\.\d{2,}(e-\d+)?|\b\d{10,}n?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

export const MASK = '_';

/** Hides what looks like a time, a duration or a random value. */
export const mask = (text: string) => text.replace(VOLATILE, ` ${MASK} `);
