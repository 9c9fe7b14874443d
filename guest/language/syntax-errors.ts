/** QuickJS's syntax errors as V8 words them. This needs only the language, so it runs outside the engine too. */

/** Where the parser stopped. Empty at the end of the source. */
export interface Offender {
  token: string;
  /** The tokens before it, nearest last, without comments and spaces. */
  before: string[];
}

export const AWAIT_OUTSIDE_ASYNC = 'await is only valid in async functions and the top level bodies of modules';
const INVALID_TOKEN = 'Invalid or unexpected token';
const KEYWORD =
  /^(break|case|catch|class|const|continue|debugger|default|delete|do|else|export|extends|false|finally|for|function|if|import|in|instanceof|new|null|return|super|switch|this|throw|true|try|typeof|var|void|while|with)$/;
const NAME = /^[\p{ID_Start}$_]/u;

const REGEXP_WORDS: Record<string, string> = {
  "expecting ')'": 'Unterminated group',
  'extraneous characters at the end': "Unmatched ')'",
  'nothing to repeat': 'Nothing to repeat',
  'unexpected end': 'Unterminated character class',
  'invalid class range': 'Range out of order in character class',
  'invalid group': 'Invalid group',
  'duplicate group name': 'Duplicate capture group name',
  'unknown unicode property name': 'Invalid property name',
  'invalid escape sequence in regular expression': 'Invalid escape',
  'invalid repetition count': 'numbers out of order in {} quantifier',
};

export function wordRegExp(message: string, pattern: string, flags: unknown = ''): string {
  if (message.endsWith('flags')) return `Invalid flags supplied to RegExp constructor '${String(flags)}'`;
  const words = /(?<!\\)\\$/.test(pattern) ? '\\ at end of pattern' : (REGEXP_WORDS[message] ?? message);
  return `Invalid regular expression: /${pattern}/${String(flags)}: ${words}`;
}

const WORDINGS: [RegExp, string][] = [
  [/^unexpected end of (string|comment)$|^unexpected character$|^invalid number literal$/, INVALID_TOKEN],
  [/^invalid first character of private name$/, INVALID_TOKEN],
  [/^unexpected (end of|line terminator in) regexp$/, 'Invalid regular expression: missing /'],
  [/^invalid regular expression flags$/, 'Invalid regular expression flags'],
  [/^missing initializer for const/, 'Missing initializer in const declaration'],
  [/^invalid assignment left-hand side$/, 'Invalid left-hand side in assignment'],
  [/^invalid increment\/decrement operand$/, 'Invalid left-hand side expression in postfix operation'],
  [/^invalid destructuring target$/, 'Invalid destructuring assignment target'],
  [/^(assignment rest property|rest element) must be/, 'Rest element must be last element'],
  [
    /^unparenthesized unary/,
    'Unary operator used immediately before exponentiation expression. Parenthesis must be used to disambiguate operator precedence',
  ],
  [/^return not in a function$/, 'Illegal return statement'],
  [/^break must be inside/, 'Illegal break statement'],
  [/^continue must be inside/, 'Illegal continue statement: no surrounding iteration statement'],
  [/^line terminator not allowed after throw$/, 'Illegal newline after throw'],
  [/^expecting catch or finally$/, 'Missing catch or finally after try'],
  [/^expected '}' after template/, 'Missing } in template expression'],
  [/^function name expected$/, 'Function statements require a function name'],
  [/^lexical declarations can't/, 'Lexical declaration cannot appear in a single-statement context'],
  [/^duplicate (argument|parameter) names/, 'Duplicate parameter name not allowed in this context'],
  [/^duplicate exported name '(.*)'$/, "Duplicate export of '$1'"],
  [/^exported variable '(.*)' does not exist$/, "Export '$1' is not defined in module"],
  [/^undefined private field '(.*)'$/, "Private field '$1' must be declared in an enclosing class"],
  [/^octal literals are/, 'Octal literals are not allowed in strict mode.'],
  [/^invalid keyword: with$/, 'Strict mode code may not include a with statement'],
  [/^cannot delete a direct reference/, 'Delete of an unqualified identifier in strict mode.'],
  [/^property constructor appears/, 'A class may only have one constructor'],
  [/^super\(\) is only valid|^'super' is only valid|^invalid use of 'super'/, "'super' keyword unexpected here"],
  [/^import\.meta only valid/, "Cannot use 'import.meta' outside a module"],
  [/^unexpected 'await' keyword$|^for await is only valid/, 'Unexpected reserved word'],
  [/^unexpected 'yield' keyword$|^'\w+' is a reserved identifier$/, 'Unexpected strict mode reserved word'],
];

const ONLY_UNEXPECTED =
  /^(expecting|expected|unexpected token|unsupported keyword|cannot mix|missing (formal|binding)|invalid (property name|export|import|switch)|class statement)|expected$/;

function unexpected(token: string): string {
  if (token === '') return 'Unexpected end of input';
  if (/^\.?\d/.test(token)) return 'Unexpected number';
  if (/^["']/.test(token)) return 'Unexpected string';
  if (token[0] === '`') return 'Unexpected template string';
  return `Unexpected ${NAME.test(token) && !KEYWORD.test(token) ? 'identifier' : 'token'} '${token}'`;
}

/** Whether the innermost bracket that is still open is that of a call. */
function isInArguments(before: string[]): boolean {
  const open: number[] = [];
  for (const [at, token] of before.entries()) {
    if (/^[([{]$/.test(token)) open.push(at);
    else if (/^[)\]}]$/.test(token)) open.pop();
  }
  const at = open.at(-1) ?? 0;
  const callee = before[at - 1] ?? '';
  const isName = NAME.test(callee) && (!KEYWORD.test(callee) || before[at - 2] === '.');
  return before[at] === '(' && before[at - 2] !== 'function' && (isName || /^[)\]]$/.test(callee));
}

/** QuickJS reports these once it has passed the token at fault. */
export const isAboutLastToken = (message: string) =>
  /^(invalid redefinition|missing initializer|duplicate import)/.test(message);

/** Undefined if QuickJS's own words are as good as any. */
export function wordSyntaxError(message: string, { token, before }: Offender): string | undefined {
  const [pattern, wording = ''] = WORDINGS.find(([pattern]) => pattern.test(message)) ?? [];
  const match = pattern?.exec(message);
  if (match) return wording.replace('$1', () => match[1] ?? '');
  if (/^(invalid redefinition|duplicate import|private class field is already)/.test(message)) {
    return `Identifier '${token}' has already been declared`;
  }
  if (message in REGEXP_WORDS && /^\/.+\//.test(token)) {
    return wordRegExp(message, token.slice(1, token.lastIndexOf('/')), token.slice(token.lastIndexOf('/') + 1));
  }
  if (!ONLY_UNEXPECTED.test(message)) return undefined;
  if (token !== '' && !/^[\p{ID_Start}!-~]/u.test(token)) return INVALID_TOKEN;
  if (before.at(-1) === 'await') return AWAIT_OUTSIDE_ASYNC;
  if (before.at(-1) === 'import' && message === "expecting '('") return 'Cannot use import statement outside a module';
  return /^expecting '[,)]'$/.test(message) && isInArguments(before)
    ? 'missing ) after argument list'
    : unexpected(token);
}
