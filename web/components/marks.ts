import type { SourceRange } from '../../wasm-bindings/index.ts';
import type { Session } from '../client/session.ts';

export type Pane = SourceRange['source'];

export interface Mark {
  kind: 'running' | 'pointed' | 'error';
  start: number;
  end: number;
}

export const textOf = (session: Session, pane: Pane) =>
  pane === 'html' ? (session.settings.html ?? '') : session.source;

export function editPane(session: Session, pane: Pane, text: string) {
  if (pane === 'html') session.edit(session.source, { html: text });
  else session.edit(text);
}

export function toggleBreakpoint(session: Session, line: number) {
  const others = session.breakpoints.filter((other) => other !== line);
  session.set({ breakpoints: others.length < session.breakpoints.length ? others : [...others, line] });
}

/** The offset at which each line starts. */
export const lineStarts = (text: string) => [
  0,
  ...Array.from(text.matchAll(/\r\n?|\n/g), (m) => m.index + m[0].length),
];

/** What to mark in a pane, the running code first. Nothing is marked in text that has changed since the run. */
export function marksOf(session: Session, pane: Pane): Mark[] {
  const { run, state, pointed } = session;
  if (!run || run.source !== session.source || run.settings.html !== session.settings.html) return [];
  const { reason, range } = run.end;
  const faulty = reason === 'syntax-error' || reason === 'unsupported' || reason === 'uncaught';
  const ranges = {
    running: reason === 'syntax-error' ? undefined : state?.range,
    pointed,
    error: faulty ? range : undefined,
  };
  return (['running', 'pointed', 'error'] as const).flatMap((kind) => {
    const at = ranges[kind];
    if (at?.source !== pane) return [];
    // An error at the very end of the text has no character of its own to mark.
    const start = kind === 'error' ? Math.min(at.start, textOf(session, pane).trimEnd().length - 1) : at.start;
    return { kind, start: Math.max(0, start), end: Math.max(at.end, start + 1) };
  });
}
