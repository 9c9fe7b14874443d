/** What is known of an error being thrown, and V8's ways of naming values and expressions. */
import { engine } from '../console/engine.ts';

export interface Fault {
  /** The value at fault, if `hasSubject`, and the property concerned, or the number of a spread in its statement. */
  subject: unknown;
  hasSubject: boolean;
  key: PropertyKey | undefined;
  /** The innermost function, and if it is native, its arguments. */
  running: unknown;
  name: string;
  values: unknown[] | undefined;
  /** The source of what is being called, or nothing. */
  callee: string;
  /** The source of the running statement. */
  statement: string;
}

/** Runs none of the snippet's code. */
export function brief(value: unknown): string {
  if (typeof value === 'function') return Function.prototype.toString.call(value);
  if (typeof value !== 'object' || value === null) return String(value);
  const kind = engine.classOf(value);
  if (kind === 'Array') return '[object Array]';
  if (kind === 'Proxy') return brief(engine.slotsOf(value)[0]);
  const prototype = Object.getPrototypeOf(value);
  if (!prototype) return '[object Object]';
  return `#<${Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value?.name || 'Object'}>`;
}

/** As in `number 5` and `string "a"`. */
export function typeOf(value: unknown, namesObjects = false): string {
  if (typeof value === 'string') return `string "${value}"`;
  if (value === null || typeof value === 'number' || typeof value === 'boolean') return `${typeof value} ${value}`;
  return namesObjects && typeof value === 'object' ? brief(value) : typeof value;
}

const OPAQUE = /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*[\s\S]*?\*\//y;

/** Splits source into single characters, whole strings and whole bracketed groups. Comments are dropped. */
function pieces(source: string): string[] {
  const found: string[] = [];
  for (let at = 0, depth = 0; at < source.length; ) {
    OPAQUE.lastIndex = at;
    const piece = OPAQUE.exec(source)?.[0] ?? source.charAt(at);
    at += piece.length;
    if (piece.length > 1 && piece[0] === '/') continue;
    if (depth === 0) found.push('');
    found[found.length - 1] += piece;
    if ('([{'.includes(piece)) depth++;
    else if (')]}'.includes(piece) && --depth < 0) return found.slice(0, -1);
  }
  return found;
}

/** As V8 names it: `list.map(...).then`, `(intermediate value).x`. */
export function printExpression(source: string): string {
  let printed = '';
  let awaitsConstructor = /^new\s/.test(source);
  for (const piece of pieces(source.replace(/^new\s+/, ''))) {
    const inside = piece.slice(1, -1).trim();
    if (piece[0] === '(' && awaitsConstructor) {
      printed = '(intermediate value)';
      awaitsConstructor = false;
    } else if (piece[0] === '(') {
      printed += printed
        ? '(...)'
        : /^[+-]?[\w$.]+$/.test(inside)
          ? inside.replace(/^\+|^-(?=0$)/, '')
          : '(intermediate value)';
    } else if (piece[0] === '[') {
      const named = printed && /^["'](.*)["']$/.exec(inside)?.[1];
      printed += named ? `.${named}` : `[${printExpression(inside)}]`;
    } else if (piece[0] === '{') {
      printed += inside ? '{(intermediate value)}' : '{}';
    } else {
      printed += /^['`]./s.test(piece) ? `"${piece.slice(1, -1)}"` : piece.length > 1 ? piece : piece.trim();
    }
  }
  return printed;
}

/** The expression that `source` starts with. */
function leadingExpression(source: string): string {
  const all = pieces(source);
  const end = all.findIndex((piece) => piece === ',' || piece === ';');
  return printExpression((end < 0 ? all : all.slice(0, end)).join('').trim());
}

/** The bracket that is open at the end of `source`. */
function openBracket(source: string): string | undefined {
  const open: string[] = [];
  for (const character of source) {
    if ('([{'.includes(character)) open.push(character);
    else if (')]}'.includes(character)) open.pop();
  }
  return open.pop();
}

/** What a statement failed to iterate, if that can be told. */
export function iterated({ statement, key }: Fault): { how: string; text: string } | undefined {
  const loop = /^for\s*(await)?\s*\(.*?\sof\b/s.exec(statement);
  if (loop && typeof key !== 'number')
    return { how: loop[1] ?? 'loop', text: leadingExpression(statement.slice(loop[0].length)) };
  const uses = [...statement.matchAll(/\.\.\.|\]\s*=(?![=>])|yield\s*\*/g)];
  const bracketOf = ({ index }: RegExpExecArray) => openBracket(statement.slice(0, index));
  const use =
    typeof key === 'number'
      ? uses.filter((each) => each[0] === '...' && bracketOf(each) !== '{')[key]
      : (uses.find(([text]) => text[0] === ']') ?? (uses.length === 1 ? uses[0] : undefined));
  if (!use) return undefined;
  const isArgument = use[0] === '...' && bracketOf(use) === '(';
  return { how: isArgument ? 'call' : 'list', text: leadingExpression(statement.slice(use.index + use[0].length)) };
}

/** For `const { a } = nothing`, and for such a parameter. */
export function destructuring({ statement, running, subject }: Fault): string | undefined {
  const assignment = /\{\s*([\w$]*)[^;]*?\}\s*=(?![=>])/.exec(statement);
  const parameter = /^[^{]*?[(,]\s*\{\s*([\w$]*)/.exec(brief(running));
  const key = (assignment ?? parameter)?.[1];
  if (key === undefined) return undefined;
  // V8 does not name the pattern if its first property has a default.
  const [text = ''] = assignment ?? parameter ?? [];
  const pattern = assignment ? text : brief(running).slice(text.lastIndexOf('{'));
  if (/^\{\s*[\w$]+\s*(:\s*[\w$]+\s*)?=/.test(pattern))
    return `Cannot read properties of ${subject} (reading '${key}')`;
  const source = assignment
    ? leadingExpression(statement.slice(assignment.index + assignment[0].length))
    : typeOf(subject);
  return `Cannot destructure ${key && `property '${key}' of `}'${source}' as it is ${subject}.`;
}
