// Shows the simulated page. This page's policy lets nothing load and no other script run, and its origin is opaque.
import type { UserInput } from '../../../wasm-bindings/index.ts';
import { disarm } from '../../real/markup.ts';
import { inputOf } from '../../real/selector.ts';

export interface PreviewReport {
  input: UserInput;
  /** It was typed into a field. */
  typed: boolean;
}

const FIELDS =
  'textarea, select, [contenteditable], input:not([type=button], [type=submit], [type=checkbox], [type=radio])';
/** The selector of what has the focus, which each new paint must give back. */
let focused: string | undefined;

function paint(markup: string) {
  // Without an address, a link leads nowhere even when it is dragged or opened from a menu.
  const template = Object.assign(document.createElement('template'), { innerHTML: disarm(markup) });
  for (const link of template.content.querySelectorAll('a[href], area[href]')) link.setAttribute('href', '#');
  const hadFocus = document.hasFocus();
  document.body.replaceChildren(template.content);
  const target = hadFocus && focused ? document.querySelector<HTMLElement>(focused) : undefined;
  target?.focus({ preventScroll: true });
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    if (target.selectionStart !== null) target.selectionStart = target.value.length;
  }
}

function forward(event: Event, page: MessagePort) {
  const input = inputOf(event, 0);
  const target = event.target as Element;
  const typed = input?.type === 'key' && target.matches(FIELDS);
  // On a control, these keys make a click, which comes next.
  const presses =
    input?.type === 'key' && !typed && ['Enter', ' '].includes(input.key) && target.matches('a, button, input');
  if (!input || presses) return;
  event.preventDefault();
  focused = input.target;
  page.postMessage({ input, typed } satisfies PreviewReport);
}

addEventListener('message', ({ source, ports: [page] }) => {
  if (source !== parent || !page) return;
  document.head.insertAdjacentHTML('beforeend', '<style>html { font: 14px system-ui, sans-serif }</style>');
  page.onmessage = ({ data }) => paint(data);
  for (const type of ['click', 'keydown']) addEventListener(type, (event) => forward(event, page), true);
  page.postMessage(undefined);
});
