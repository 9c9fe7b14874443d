import { type AnyNode, type BlockStatement, type Node, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { HOOK, LOCATION_HOOK } from '../protocol.ts';

export interface CodeKind {
  module?: boolean;
  /** The body of an attribute such as `onclick`. */
  handler?: boolean;
  /** Whether calls tell the hook where they end. Only the snippet's own script has offsets that the simulation knows. */
  located?: boolean;
}

const isLocation = (node: AnyNode) => node.type === 'Identifier' && node.name === 'location';

/**
 * Makes every loop turn and function entry call the hook, which can throw to stop them, and every call name itself
 * to the hook once its arguments are ready. What is named `location` goes through a hook too. All of that is
 * synchronous. Throws if the code does not parse.
 */
export function instrument(code: string, { module, handler, located }: CodeKind = {}): string {
  const tree = parse(code, {
    ecmaVersion: 'latest',
    sourceType: module ? 'module' : 'script',
    allowReturnOutsideFunction: handler,
  });
  const text = new MagicString(code);
  const wrap = (node: Node, before: string, after: string) =>
    text.prependRight(node.start, before).appendLeft(node.end, after);
  const guardBlock = ({ start, body }: BlockStatement) => {
    const directive = body.findLast((statement) => 'directive' in statement && statement.directive !== undefined);
    text.appendLeft(directive?.end ?? start + 1, `;${HOOK}();`);
  };

  // Children come first, so that what is added around a node encloses what was added inside it.
  fullAncestor(tree, (node: AnyNode, _state, ancestors, role) => {
    switch (node.type) {
      case 'Identifier': {
        const parent = ancestors.at(-2) as AnyNode;
        if (node.name !== 'location' || role !== 'Identifier' || parent.type === 'UpdateExpression') return;
        const key = parent.type === 'Property' && parent.shorthand ? 'location:' : '';
        return wrap(node, `${key}${LOCATION_HOOK}(`, ')');
      }
      case 'MemberExpression': {
        const { object, property } = node;
        const name =
          property.type === 'Literal' ? property.value : !node.computed && 'name' in property && property.name;
        // A call around an optional chain would end its short circuit.
        const plain = object.type !== 'Super' && !code.slice(object.start, object.end).includes('?.');
        return name === 'location' && plain && wrap(object, `${LOCATION_HOOK}((`, '))');
      }
      case 'AssignmentExpression':
        return isLocation(node.left) && wrap(node.right, `${LOCATION_HOOK}(location,(`, '))');
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        return wrap(node.body, `{${HOOK}();`, '}');
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return node.body.type === 'BlockStatement' ? guardBlock(node.body) : wrap(node.body, `(${HOOK}(),`, ')');
      case 'CallExpression': {
        const site = `${HOOK}(${located ? node.end : -1},`;
        const last = node.arguments.at(-1);
        if (!last) return text.appendLeft(node.end - 1, `...${site}[])`);
        if (last.type !== 'SpreadElement') return wrap(last, `${site}(`, '))');
        return text.appendLeft(last.end, `,...${site}[])`);
      }
    }
  });
  return text.toString();
}
