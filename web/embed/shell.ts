import type { Config } from './config.ts';
import { shellStyles } from './shell-styles.ts';

/** Text at least this light, in OKLCH, is taken to stand on a dark page. */
const LIGHT_TEXT = 0.65;
/** More lines than the code's cell can show at any likely height. */
const MAX_LINES = 200;

let sheet: CSSStyleSheet | undefined;

function create(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** A grid's rows, in which a missing cell's room goes to its neighbour and an empty row is dropped. */
function rows(columns: number, wished: string[], cells: string[]): string {
  const filled = wished.map((row) => {
    const names = row.split(' ');
    const shown = (name: string) => cells.includes(name);
    return Array.from({ length: columns }, (_, at) => names.slice(0, at + 1).findLast(shown) ?? names.find(shown));
  });
  // Where the author sets the height, the rows between these two share the difference.
  const size = (name: string) => (name === 'bar' || name === 'foot' ? 'max-content' : 'auto');
  return filled.flatMap((row) => (row[0] ? `"${row.join(' ')}" ${size(row[0])}` : [])).join(' ');
}

/**
 * The embed's outline, with the code as plain text. It alone decides the embed's size, from the configuration,
 * so nothing moves when the view arrives and fills its cells, or while the reader steps.
 */
export class Shell {
  readonly frame = create('div', 'frame');
  readonly #cells = create('div', '');
  readonly #note = create('p', 'note');
  /** Has the page's text colour, and its transition tells when the page changes theme. */
  readonly #probe = create('div', 'probe');
  readonly #box = create('div', 'box', this.frame);
  #theme = 'page';

  constructor(host: HTMLElement) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(shellStyles);
    }
    const root = host.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#probe, this.#box);
    this.#cells.style.display = 'contents';
    this.#note.role = 'alert';
    Object.assign(this.frame, { tabIndex: 0, role: 'group', ariaLabel: 'Loopscope', translate: false });
    this.frame.append(this.#cells);
    this.#probe.addEventListener('transitionend', () => this.paint());
  }

  draw({ source, settings, panels, extras, predict, theme }: Config) {
    const { frame } = this;
    const cells = ['bar', 'code', ...panels, ...(extras.length ? ['extras'] : []), 'foot'];
    const lines = source.split('\n', MAX_LINES).map((line) => create('div', '', line));
    this.#cells.replaceChildren(
      ...cells.map((name) => {
        const cell = create('div', `cell ${name}`, name === 'code' ? create('div', 'lines', ...lines) : '');
        cell.style.gridArea = name;
        return cell;
      }),
    );
    const lonelyStack = panels.includes('stack') && !panels.includes('queues') && !panels.includes('loop');
    const wide = lonelyStack ? ['code', 'stack console console'] : ['code code console', 'stack queues loop'];
    const narrow = ['code', ...(predict ? ['console', 'stack'] : ['stack console']), 'queues', 'loop'];
    frame.style.setProperty('--wide', rows(3, ['bar', ...wide, 'extras', 'foot'], cells));
    frame.style.setProperty('--narrow', rows(2, ['bar', ...narrow, 'extras', 'foot'], cells));
    frame.classList.toggle('ringed', panels.includes('loop'));
    frame.classList.toggle('low', String(extras) === 'timeline');
    frame.classList.toggle('predict', predict);
    frame.classList.toggle('node', !!settings.host?.startsWith('node'));
    this.#theme = theme;
    this.paint();
  }

  paint() {
    const theme = this.#theme;
    this.#box.style.colorScheme = theme === 'system' ? 'light dark' : theme === 'page' ? this.#pageScheme() : theme;
  }

  #pageScheme(): string {
    const computed = getComputedStyle(this.#probe);
    this.#probe.style.background = `oklch(from ${computed.color} l 0 0)`;
    return Number(/[\d.]+/.exec(computed.backgroundColor)) >= LIGHT_TEXT ? 'dark' : 'light';
  }

  /** Puts the live view over the cells, or takes it away. */
  show(view: HTMLElement, live: boolean) {
    if (!live) view.remove();
    else if (!view.parentNode) this.frame.append(view);
    this.frame.classList.toggle('live', live);
  }

  /** Says what went wrong, or with no text stops saying so. */
  say(text?: string) {
    this.#note.textContent = `Loopscope: ${text}`;
    if (text) this.frame.append(this.#note);
    else this.#note.remove();
  }
}
