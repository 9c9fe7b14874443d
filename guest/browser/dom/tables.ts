import { liveList } from './collections.ts';
import { childrenOf, extend, isElement, prototypeOf } from './domino.ts';

const childrenNamed = (parent: Node | null, names: RegExp) =>
  (parent ? childrenOf(parent) : []).filter(isElement).filter(({ localName }) => names.test(localName));
const cellsOf = (row: Node | null) => childrenNamed(row, /^t[dh]$/);

/** The head's come first and the foot's last, wherever those stand. */
function rowsOf(holder: Node | null): Element[] {
  const parts = [/^thead$/, /^(tbody|tr)$/, /^tfoot$/].flatMap((names) => childrenNamed(holder, names));
  return parts.flatMap((part) => (part.localName === 'tr' ? part : childrenNamed(part, /^tr$/)));
}

function insertAt(siblings: Element[], index: number, tag: string, parent: Element): Element {
  const next = siblings[index] ?? null;
  return ((next ?? siblings.at(-1))?.parentNode ?? parent).insertBefore(parent.ownerDocument.createElement(tag), next);
}

extend<Element>([prototypeOf('HTMLTableElement'), prototypeOf('HTMLTableSectionElement')], {
  get rows() {
    return liveList(() => rowsOf(this));
  },
  insertRow(index = -1) {
    const rows = rowsOf(this);
    if (this.localName !== 'table' || rows.length > 0) return insertAt(rows, index, 'tr', this);
    return insertAt([], 0, 'tr', childrenNamed(this, /^tbody$/).at(-1) ?? insertAt([], 0, 'tbody', this));
  },
  deleteRow(index: number) {
    rowsOf(this).at(index)?.remove();
  },
});

extend(prototypeOf('HTMLTableElement'), {
  get tBodies() {
    return liveList(() => childrenNamed(this, /^tbody$/));
  },
  get tHead() {
    return childrenNamed(this, /^thead$/)[0] ?? null;
  },
});

extend(prototypeOf('HTMLTableRowElement'), {
  get cells() {
    return liveList(() => cellsOf(this));
  },
  get rowIndex() {
    return rowsOf(this.closest('table')).indexOf(this);
  },
  insertCell(index = -1) {
    return insertAt(cellsOf(this), index, 'td', this);
  },
});

extend(prototypeOf('HTMLTableCellElement'), {
  get cellIndex() {
    return cellsOf(this.parentNode).indexOf(this);
  },
});
