// Reads a date as V8 does: in the standard's format, or else leniently. Local time is UTC.

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const ZONES = new Map(
  Object.entries({
    ut: 0,
    utc: 0,
    z: 0,
    gmt: 0,
    cdt: -5,
    cst: -6,
    edt: -4,
    est: -5,
    mdt: -6,
    mst: -7,
    pdt: -7,
    pst: -8,
  }),
);
/** What follows a start like this is read leniently, unless it is a `T`. */
const STANDARD_START = /^([+-]\d{6}|\d{4})(?!\d)(?:-(?:(0[1-9]|1[0-2])(?!\d)(?:-(?:(0[1-9]|[12]\d|3[01])(?!\d))?)?)?)?/;
const STANDARD_TIME = /^t(\d\d):(\d\d)(?::(\d\d)(?:\.(\d+))?)?(?:z|([+-])([01]\d|2[0-3]):?([0-5]\d))?$/;
const TOKEN = /\d+|\s+|[^\s\0-@]+|./gs;
const LATEST = 8.64e15;

interface Parts {
  /** The numbers of the date, in the order of the text. */
  date: number[];
  month?: number;
  isStandard?: boolean;
  time: number[];
  /** What `am` or `pm` adds. */
  noon?: number;
  zone?: { sign: number; hours: number; minutes?: number };
}

const isNumber = (token = '') => /^\d/.test(token);
const toMilliseconds = (digits: string) => Number(digits.padEnd(3, '0').slice(0, 3));

function withoutComments(text: string): string {
  let depth = 0;
  const kept = (character: string) => {
    if (character === '(') return depth++ === 0;
    if (depth === 0) return true;
    if (character === ')') depth--;
    return false;
  };
  return [...text].filter(kept).join('');
}

/** False if the text is no date. */
function readLeniently(tokens: string[], parts: Parts): boolean {
  const { date, time } = parts;
  const skip = (token: string) => tokens[0] === token && !!tokens.shift();
  let hasNumber = date.length > 0;

  function readNumber(number: number): boolean {
    const continuesTime = time.length > 0 && time.length < 4 && number < (time.length < 3 ? 60 : 1000);
    if (skip(':')) {
      if (skip(':')) return time.push(number, 0) === 2;
      skip('.');
      return time.push(number) <= 4;
    }
    if (skip('.') && continuesTime) {
      if (!isNumber(tokens[0])) return false;
      time.push(number, toMilliseconds(tokens.shift() ?? ''), 0);
    } else if (parts.zone && parts.zone.minutes === undefined && number < 60) {
      parts.zone.minutes = number;
    } else if (continuesTime) {
      time.push(number, 0, 0);
      return /^(\s+|z|[+-]|)$/.test(tokens[0] ?? '');
    } else {
      skip('-');
      return date.push(number) <= 3;
    }
    return true;
  }

  function readWord(word: string): boolean {
    const zone = ZONES.get(word);
    if (/^[ap]m$/.test(word) && time.length > 0) {
      parts.noon = word === 'pm' ? 12 : 0;
    } else if (MONTHS.includes(word.slice(0, 3))) {
      parts.month = MONTHS.indexOf(word.slice(0, 3)) + 1;
      skip('-');
    } else if (zone !== undefined && hasNumber) {
      parts.zone = { sign: 1, hours: zone, minutes: 0 };
    } else {
      return !hasNumber && !isNumber(tokens[0]);
    }
    return true;
  }

  function readOffset(sign: number): boolean {
    const digits = (isNumber(tokens[0]) && tokens.shift()) || '';
    const number = Number(digits);
    const [hours, minutes] = digits.length < 3 ? [number, 0] : [Math.floor(number / 100), number % 100];
    parts.zone = tokens[0] === ':' ? { sign, hours: number } : { sign, hours, minutes };
    return tokens[0] === ':' || (digits.length > 0 && digits.length < 5);
  }

  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    const isUtc = parts.zone?.hours === 0 && parts.zone.minutes === 0;
    const isOffset = /[+-]/.test(token) && (isUtc || time.length > 0);
    hasNumber ||= isOffset || isNumber(token);
    if (isNumber(token) && !readNumber(Number(token))) return false;
    if (/^[^\s\0-@]/.test(token) && !readWord(token)) return false;
    if (isOffset ? !readOffset(token === '-' ? -1 : 1) : hasNumber && /[-+)]/.test(token)) return false;
  }
  return true;
}

/** Without `Date`, which the snippet may have replaced. Its years start in March, so that a leap day comes last. */
function daysSince1970(year: number, month: number, day: number): number {
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719_469;
}

function toTime({ date, month: named, isStandard, time, noon, zone }: Parts): number {
  const [first = Number.NaN, second = 1, third = 1] = date;
  const startsWithYear = isStandard || first < 1 || first > 31;
  const byName = startsWithYear ? [first, named, second] : [second, named, first];
  const byPlace = startsWithYear ? [first, second, third] : [third, first, second];
  const [written = 0, month = 0, day = 0] = named ? byName : byPlace;
  const year = isStandard || written < 0 || written > 99 ? written : written + (written < 50 ? 2000 : 1900);
  const [clock = 0, minutes = 0, seconds = 0, milliseconds = 0] = time;
  const hours = noon === undefined ? clock : clock > 12 ? Number.NaN : (clock % 12) + noon;
  const isTime = hours === 24 ? minutes + seconds + milliseconds === 0 : hours < 24 && minutes < 60 && seconds < 60;
  if (!isTime || milliseconds > 999 || !(month >= 1 && month <= 12 && day >= 1 && day <= 31)) return Number.NaN;
  const offset = zone ? zone.sign * (60 * zone.hours + (zone.minutes ?? 0)) : 0;
  const result =
    ((daysSince1970(year, month, day) * 24 + hours) * 60 + minutes - offset) * 6e4 + seconds * 1e3 + milliseconds;
  return Math.abs(result) <= LATEST ? result : Number.NaN;
}

export function parse(given: string): number {
  const text = withoutComments(given.toLowerCase());
  const [start = '', ...numbers] = STANDARD_START.exec(text) ?? [];
  const parts: Parts = { date: numbers.filter(Boolean).map(Number), time: [] };
  const rest = text.slice(start.length);
  if (start === '' || start.endsWith('-') || !/^(t(?![^\s\0-@])|$)/.test(rest)) {
    return readLeniently(rest.match(TOKEN) ?? [], parts) ? toTime(parts) : Number.NaN;
  }
  const match = STANDARD_TIME.exec(rest || 't00:00');
  if (!match || start.startsWith('-000000')) return Number.NaN;
  const [, hours, minutes, seconds = 0, fraction = '', sign, zoneHours = 0, zoneMinutes = 0] = match;
  return toTime({
    ...parts,
    isStandard: true,
    time: [hours, minutes, seconds, toMilliseconds(fraction)].map(Number),
    zone: { sign: sign === '-' ? -1 : 1, hours: Number(zoneHours), minutes: Number(zoneMinutes) },
  });
}
