import type { Session } from '../client/session.ts';

const paused = (act: (session: Session) => unknown) => (session: Session) => {
  session.pause();
  act(session);
};

/** What the buttons and the keys do. */
export const commands = {
  play: (session: Session) => (session.playing ? session.pause() : session.play()),
  first: paused((session) => session.seek(0)),
  last: paused((session) => session.seek(Number.MAX_SAFE_INTEGER)),
  back: paused((session) => session.move(-1)),
  forward: paused((session) => session.move(1)),
};

const LETTERS = { KeyS: 'statement', KeyC: 'callback', KeyT: 'iteration', KeyL: 'output', KeyB: 'breakpoint' } as const;
const KEYS: Record<string, keyof typeof commands> = {
  ' ': 'play',
  Home: 'first',
  End: 'last',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
};

/** Carries out a shortcut, unless the key means something to what has the focus. */
export function handleKey(session: Session, event: KeyboardEvent) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const within = (selector: string) =>
    event.composedPath().some((node) => node instanceof Element && node.matches(selector));
  if (within('input:not([type=range]), textarea, select, [contenteditable], .monaco-editor, dialog, [popover]')) return;
  if (event.key === ' ' ? within('button, summary, a') : event.key in KEYS && within('input')) return;
  // Letters go by their place on the keyboard, so that they work in any alphabet.
  const stride = LETTERS[event.code as keyof typeof LETTERS];
  const command = KEYS[event.key];
  if (stride) paused(() => session.move(event.shiftKey ? -1 : 1, stride))(session);
  else if (command) commands[command](session);
  else return;
  event.preventDefault();
}
