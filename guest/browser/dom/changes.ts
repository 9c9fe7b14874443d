// Every change to a tree passes through here, on its way to the observers and the screen.
import { updateLists } from './collections.ts';
import { around, attrPrototype, childrenOf, extend, type Internals, isRooted, prototypeOf } from './domino.ts';
import { updateInlineHandler } from './handlers.ts';
import { type Change, hasObservers, queueMutationRecord } from './mutation-observer.ts';
import { invalidate } from './paint.ts';
import { runInsertedScripts } from './scripts.ts';

const insert = (prototypeOf('Node') as Node & Internals)._insertOrReplace;

function report(change: Change): void {
  updateLists(change);
  queueMutationRecord(change);
  if (isRooted(change.target)) invalidate();
  if (change.added) runInsertedScripts();
}

/** The nodes that inserting this one inserts. A fragment's observers learn that it loses them. */
function nodesOf(node: Node): Node[] {
  if (node.nodeType !== node.DOCUMENT_FRAGMENT_NODE) return [node];
  const removed = childrenOf(node);
  if (removed.length > 0) report({ type: 'childList', target: node, removed });
  return removed;
}

around(
  prototypeOf('Node'),
  '_insertOrReplace',
  (node, original, target: Node, before: Node | null, isReplace: boolean) => {
    if (node === before) return target.insertBefore(node, before.nextSibling);
    if (node.parentNode) (node as ChildNode).remove();
    const added = nodesOf(node);
    const removed = isReplace && before ? [before] : [];
    const previousSibling = before ? before.previousSibling : target.lastChild;
    const nextSibling = isReplace ? before?.nextSibling : before;
    original(target, before, isReplace);
    if (added.length + removed.length > 0)
      report({ type: 'childList', target, added, removed, previousSibling, nextSibling });
  },
);

for (const prototype of [prototypeOf('Element'), prototypeOf('CharacterData')]) {
  around<ChildNode, []>(prototype, 'remove', (node, original) => {
    const { parentNode: target, previousSibling, nextSibling } = node;
    original();
    if (target) report({ type: 'childList', target, removed: [node], previousSibling, nextSibling });
  });
}

/** https://dom.spec.whatwg.org/#concept-node-replace-all. `added` have no parent, and are fit to be children. */
export function replaceAllWith(target: Node, added: Node[]): void {
  const removed = childrenOf(target);
  (target as Node & Internals).removeChildren();
  // domino leaves them linked to each other.
  for (const child of removed as (Node & Internals)[]) child._previousSibling = child._nextSibling = child;
  for (const node of added) insert.call(node, target, null, false);
  if (added.length + removed.length > 0) report({ type: 'childList', target, added, removed });
}

export function replaceAll(target: Node, node: Node): void {
  (target as Node & Internals)._ensureInsertValid(node, null, true);
  const isFragment = node.nodeType === node.DOCUMENT_FRAGMENT_NODE;
  const added = isFragment ? childrenOf(node) : [node];
  if (isFragment) replaceAllWith(node, []);
  const document = target.ownerDocument ?? (target as Document);
  replaceAllWith(
    target,
    added.map((each) => document.adoptNode(each)),
  );
}

/** `_unseenText` is a node's only child, until anything looks at its children. */
type TextHolder = Node & { _unseenText: { _data: string } | null };
extend(prototypeOf('Node'), { _unseenText: null });

/** Blocking demonstrations write a counter a million times, so a text node that nothing can know of is reused. */
export function replaceWithText(target: Node, text: string): void {
  const holder = target as TextHolder;
  if (text && holder._unseenText && !hasObservers()) {
    holder._unseenText._data = text;
    if (isRooted(target)) invalidate();
    return;
  }
  const node = text ? (target.ownerDocument as Document).createTextNode(text) : null;
  replaceAllWith(target, node ? [node] : []);
  if (!hasObservers()) holder._unseenText = node as unknown as TextHolder['_unseenText'];
}

function reportAttribute(target: Element, attribute: Attr, oldValue: string | null): void {
  const { localName: attributeName, namespaceURI: attributeNamespace } = attribute;
  if (attributeName.startsWith('on')) updateInlineHandler(target, attributeName);
  report({ type: 'attributes', target, attributeName, attributeNamespace, oldValue });
}

around(attrPrototype, 'value', (attribute, original, value: string) => {
  const oldValue = attribute.value ?? null;
  original(value);
  if (attribute.ownerElement) reportAttribute(attribute.ownerElement, attribute, oldValue);
});

around(prototypeOf('Element'), 'removeAttribute', (element, original, name: string) => {
  const attribute = element.getAttributeNode(name);
  original(name);
  if (attribute) reportAttribute(element, attribute, attribute.value);
});

around(prototypeOf('Element'), 'removeAttributeNS', (element, original, namespace: string | null, name: string) => {
  const attribute = element.getAttributeNodeNS(namespace, name);
  original(namespace, name);
  if (attribute) reportAttribute(element, attribute, attribute.value);
});

around(prototypeOf('Element'), 'setAttributeNodeNS', (element, original, attribute: Attr) => {
  const replaced = original(attribute);
  reportAttribute(element, attribute, null);
  return replaced;
});

for (const prototype of [prototypeOf('Text'), prototypeOf('Comment')]) {
  for (const name of ['data', 'nodeValue', 'textContent']) {
    around<CharacterData, [string]>(prototype, name, (target, original, value) => {
      const oldValue = target.data;
      original(value);
      report({ type: 'characterData', target, oldValue });
    });
  }
}
