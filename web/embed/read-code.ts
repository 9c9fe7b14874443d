/** What highlighters put in a code block that is not code: copy buttons, tooltips and the like. */
const FURNITURE = 'button, style, svg, [hidden], .twoslash-popup-container, .twoslash-meta-line';
/** Elements that are a line each, whether or not a newline follows them. */
const LINE = 'div, p, li, tr, .line, .code-line, .token-line, .giallo-l, [data-line]:not(pre)';
/** Where line numbers are kept: a table's first column, or under one of these classes or inline styles. */
const GUTTER =
  'td:not(:last-child), .ln, .lnt, .lineno, .linenos, .linenumber, .line-number, .gutter, [aria-hidden=true], ' +
  '[style*=user-select], [style*=padding]';

const isGutter = (element: Element) =>
  element.matches(GUTTER) && !element.matches(LINE.replace('div, ', '')) && /^[\d\s]*$/.test(element.textContent);

function textOf(block: Element): string {
  let text = '';
  /** A line's element has ended, and its newline may or may not follow. */
  let owed = false;
  function write(more: string) {
    text += owed && !more.startsWith('\n') ? `\n${more}` : more;
    owed = false;
  }
  function visit(node: Node) {
    if (node instanceof Text) {
      if (node.data && !node.parentElement?.matches('table, tbody, tr, ol, ul')) write(node.data);
    } else if (node instanceof Element && !node.matches(FURNITURE) && !isGutter(node)) {
      if (node.matches('br')) return write('\n');
      if (!node.matches(LINE)) return node.childNodes.forEach(visit);
      write('');
      const start = text.length;
      node.childNodes.forEach(visit);
      // An empty line is often propped open with a space.
      text = text.slice(0, start) + text.slice(start).replace(/^\s$|\n+$/, '');
      owed = true;
    }
  }
  block.childNodes.forEach(visit);
  return text;
}

/** Takes away the blank lines around hand-written code, and the indentation that it has from the page's markup. */
function tidy(text: string): string {
  const lines = text
    .replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length))
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(indent)).join('\n');
}

/** The text of each code block in `container`, as it was before a highlighter marked it up. */
export function readCodeBlocks(container: Element): string[] {
  const pres = [...container.querySelectorAll('pre')];
  const found = (pres.length ? pres : [...container.querySelectorAll('code')]).map((block) => {
    const table = block.closest('table');
    return table && container.contains(table) ? table : block;
  });
  const outermost = [...new Set(found)].filter((one) => !found.some((other) => other !== one && other.contains(one)));
  return (outermost.length ? outermost : [container]).map((block) => tidy(textOf(block)));
}
