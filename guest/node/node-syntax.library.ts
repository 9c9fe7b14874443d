/** Finds syntax that the engine accepts but Node 10 could not parse. */
import { type AnyNode, parse } from 'acorn';
import { full } from 'acorn-walk';

type Feature = [description: string, since: number];

function featureOf(node: AnyNode): Feature | undefined {
  switch (node.type) {
    case 'ChainExpression':
      return ['optional chaining (?.)', 14];
    case 'LogicalExpression':
      return node.operator === '??' ? ['the ?? operator', 14] : undefined;
    case 'AssignmentExpression':
      return ['??=', '||=', '&&='].includes(node.operator) ? [`the ${node.operator} operator`, 15] : undefined;
    case 'PropertyDefinition':
      return ['class fields', 12];
    case 'MethodDefinition':
      return node.key.type === 'PrivateIdentifier' ? ['private methods', 14] : undefined;
    case 'StaticBlock':
      return ['static blocks', 16];
    case 'ImportExpression':
      return ['import()', 12];
    case 'MetaProperty':
      return node.meta.name === 'import' ? ['import.meta', 12] : undefined;
    case 'ImportDeclaration':
    case 'ExportAllDeclaration':
    case 'ExportDefaultDeclaration':
    case 'ExportNamedDeclaration':
      return ['import and export', 12];
    case 'VariableDeclaration':
      return node.kind.endsWith('using') ? ['using declarations', 24] : undefined;
    case 'Literal':
      if (/[dv]/.test(node.regex?.flags ?? '')) return ['the regular expression flags d and v', 20];
      return /^[\d.].*_/.test(node.raw ?? '') ? ['numeric separators', 12] : undefined;
    default:
      return undefined;
  }
}

/** The first such syntax: the source before it, and a message. */
export function findModernSyntax(source: string, isModule: boolean): { before: string; message: string } | undefined {
  const found: { at: number; feature: Feature }[] = [];
  const functions: AnyNode[] = [];
  const awaits: AnyNode[] = [];
  const sourceType = isModule ? 'module' : 'script';
  full(parse(source, { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction: true }), (node) => {
    const feature = featureOf(node);
    if (feature) found.push({ at: node.start, feature });
    if (node.type.includes('Function')) functions.push(node);
    if (node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await)) awaits.push(node);
  });
  const topLevel = awaits.find((node) => !functions.some(({ start, end }) => start < node.start && node.end <= end));
  if (topLevel) found.push({ at: topLevel.start, feature: ['await outside an async function', 14] });
  if (isModule && found.length === 0) found.push({ at: 0, feature: ['ES modules', 12] });

  const [first] = found.sort((a, b) => a.at - b.at);
  if (!first) return undefined;
  const [description, since] = first.feature;
  return {
    before: source.slice(0, first.at),
    message: `SyntaxError: Node 10 cannot parse ${description}, which needs Node ${since} or later`,
  };
}
