/** Reads the snippet's source for the errors that quote it. A plain name needs no parser, so this loads on demand. */
import { type AnyNode, type Options, parse, tokenizer } from 'acorn';

const UNNAMED = '(intermediate value)';
const OPTIONS: Options = {
  ecmaVersion: 'latest',
  allowImportExportEverywhere: true,
  allowSuperOutsideMethod: true,
  checkPrivateFields: false,
};

/** The first statement of the first text that parses. A block follows, in case the text is only a head. */
function parseAny(...texts: string[]): AnyNode | undefined {
  for (const text of texts) {
    try {
      const [wrapper] = parse(`async function* wrapper() {${text}\n{}}`, OPTIONS).body;
      const statement = wrapper?.type === 'FunctionDeclaration' ? wrapper.body.body[0] : undefined;
      return statement?.type === 'ExpressionStatement' ? statement.expression : statement;
    } catch {}
  }
  return undefined;
}

/** As V8's CallPrinter names it: `list.map(...).then`, `(intermediate value).x`. */
function print(node: AnyNode | null | undefined): string {
  switch (node?.type) {
    case 'Identifier':
      return node.name;
    case 'PrivateIdentifier':
      return `#${node.name}`;
    case 'ThisExpression':
      return 'this';
    case 'Literal':
      return typeof node.value === 'string' ? `"${node.value}"` : String(node.regex ? node.raw : node.value);
    case 'TemplateLiteral':
      return node.expressions.map(print).join('') || `"${node.quasis[0]?.value.cooked}"`;
    case 'ArrayExpression':
      return `[${node.elements.map(print)}]`;
    case 'ObjectExpression':
      return `{${UNNAMED.repeat(node.properties.length)}}`;
    case 'SpreadElement':
      return `(...${print(node.argument)})`;
    case 'ChainExpression':
      return print(node.expression);
    case 'MemberExpression': {
      const { property: key, computed, optional } = node;
      const name = computed ? key.type === 'Literal' && key.value : key.type === 'Identifier' && key.name;
      if (typeof name === 'string') return `${print(node.object)}${optional ? '?.' : '.'}${name}`;
      return `${print(node.object)}${optional ? '?.' : ''}[${print(key)}]`;
    }
    case 'CallExpression':
      return `${print(node.callee)}(...)`;
    case 'TaggedTemplateExpression':
      return `${print(node.tag)}(...)`;
    case 'UnaryExpression':
    case 'UpdateExpression': {
      const { operator, argument } = node;
      const isNumber = argument.type === 'Literal' && typeof argument.value === 'number' && /[-+]/.test(operator);
      if (isNumber) return String(Number(operator + print(argument)));
      return node.prefix ? `(${operator.replace(/\w$/, '$& ')}${print(argument)})` : `(${print(argument)}${operator})`;
    }
    case 'BinaryExpression':
    case 'LogicalExpression':
      return `(${print(node.left)} ${node.operator} ${print(node.right)})`;
    case 'SequenceExpression':
      return `(${node.expressions.map(print).join(' , ')})`;
    case 'AssignmentExpression':
      return print(node.left);
    case 'ConditionalExpression':
      return UNNAMED.repeat(3);
    case 'FunctionExpression':
    case 'ArrowFunctionExpression': {
      // Once for each statement, and for the one that V8 adds to start a generator.
      const statements = node.body.type === 'BlockStatement' ? node.body.body : [];
      const count = statements.filter(({ type }) => !/^(Empty|Function)/.test(type)).length;
      const hasPrologue = node.generator || node.params.some(({ type }) => type !== 'Identifier');
      return UNNAMED.repeat(Math.max(1, count + Number(hasPrologue)));
    }
    default:
      return UNNAMED;
  }
}

/** `source` is a call up to its arguments, such as `new Task().run`. */
export function readCallee(source: string): { name: string; isNew: boolean } {
  const parsed = parseAny(`(${source}\n())`);
  const call = parsed?.type === 'ChainExpression' ? parsed.expression : parsed;
  return { name: print(call && 'callee' in call ? call.callee : undefined), isNew: call?.type === 'NewExpression' };
}

/** A place where code takes a value apart. */
export interface Use {
  kind: 'pattern' | 'spread' | 'iteration';
  /** What holds it. */
  within: AnyNode['type'];
  /** The expression whose value it is, if V8 names that. */
  name?: string;
  isAsync?: boolean;
  /** Of an object pattern: its first key, and whether V8 reads that without checking the value first. */
  key?: string;
  readsAtOnce?: boolean;
}

function useOf(node: AnyNode, parent: AnyNode, source: string | undefined): Use | undefined {
  const within = parent.type;
  if (node.type === 'ArrayPattern') {
    return { kind: 'iteration', within, name: within === 'VariableDeclarator' ? source : undefined };
  }
  if (node.type !== 'ObjectPattern') return undefined;
  const [first] = node.properties;
  if (first?.type !== 'Property') return { kind: 'pattern', within, name: source };
  const key = first.key.type === 'Literal' ? String(first.key.value) : first.computed ? undefined : print(first.key);
  const isNested = within === 'Property' || within === 'ArrayPattern';
  return {
    kind: 'pattern',
    within,
    name: source,
    key,
    readsAtOnce: isNested || first.value.type === 'AssignmentPattern',
  };
}

const childrenOf = (node: AnyNode): AnyNode[] =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === 'string')
    .sort((a, b) => a.start - b.start);

/** In the order of QuickJS's instructions. `source` names the value that `node` takes apart, if it is a pattern. */
function findUses(node: AnyNode, parent: AnyNode, source?: string): Use[] {
  const within = (child: AnyNode | null | undefined, name?: string) => (child ? findUses(child, node, name) : []);
  if (node.type.includes('Function')) return [];
  switch (node.type) {
    case 'VariableDeclarator':
      return [...within(node.id, node.init ? print(node.init) : '.for'), ...within(node.init)];
    case 'AssignmentExpression':
      return [...within(node.left, print(node.right)), ...within(node.right)];
    case 'ForOfStatement': {
      const loop: Use = { kind: 'iteration', within: node.type, name: print(node.right), isAsync: node.await };
      return [...within(node.right), loop, ...within(node.left, '.for')];
    }
    case 'SpreadElement': {
      const spread: Use = { kind: 'spread', within: parent.type, name: print(node.argument) };
      return [...within(node.argument), ...(parent.type === 'ObjectExpression' ? [] : [spread])];
    }
    case 'YieldExpression':
      return [...within(node.argument), ...(node.delegate ? [{ kind: 'iteration', within: node.type } as const] : [])];
    default: {
      const own = useOf(node, parent, source);
      return [...(own ? [own] : []), ...childrenOf(node).flatMap((child) => within(child))];
    }
  }
}

/** `source` is a statement, or the head of one that holds others. */
export function usesInStatement(source: string): Use[] {
  const statement = parseAny(source);
  return statement ? findUses(statement, statement) : [];
}

/** `source` is a function, a method or a class. */
export function usesInParameters(source: string): Use[] {
  let node = parseAny(`(${source})`, `(class { ${source} })`);
  if (node?.type === 'ClassExpression') {
    const methods = node.body.body.filter((member) => member.type === 'MethodDefinition');
    node = (methods.find(({ kind }) => kind === 'constructor') ?? methods[0])?.value;
  }
  const owner = node;
  return owner && 'params' in owner ? owner.params.flatMap((parameter) => findUses(parameter, owner)) : [];
}

export const tokensOf = (source: string) =>
  Array.from(tokenizer(source, OPTIONS), ({ start, end }) => source.slice(start, end));
