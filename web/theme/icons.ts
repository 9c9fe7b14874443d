import { html } from 'lit';
import type { Tone } from '../messages/words.ts';

/** A line icon from a path on a 16 by 16 grid. It is decoration: give its button a label. */
export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;

const CIRCLE = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2';

export const playIcon = icon('M5 3.5v9l7.5-4.5z');
export const pauseIcon = icon('M4.5 3v10h1V3zM10.5 3v10h1V3z');
export const nextIcon = icon('M6 3l5 5-5 5');
export const previousIcon = icon('M10 3L5 8l5 5');
export const firstIcon = icon('M12 3L7 8l5 5M4 3v10');
export const lastIcon = icon('M4 3l5 5-5 5M12 3v10');
export const replayIcon = icon('M3 8a5 5 0 1 0 1.7-3.8L3 6M3 2.5V6h3.5');
export const downIcon = icon('M4 6l4 4 4-4');
export const closeIcon = icon('M4 4l8 8M12 4l-8 8');
export const plusIcon = icon('M8 3v10M3 8h10');
export const checkIcon = icon('M3 8.5l3.5 3.5L13 4.5');
export const infoIcon = icon(`${CIRCLE}M8 7.5V11M8 5v.1`);
export const warnIcon = icon('M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1');
export const errorIcon = icon(`${CIRCLE}M6 6l4 4M10 6l-4 4`);
export const externalIcon = icon('M5 11l6-6M6 5h5v5');
export const bookIcon = icon('M8 4.5C6.5 3 4 3 2 3.3v9c2-.3 4.5-.3 6 1.2 1.5-1.5 4-1.5 6-1.2v-9c-2-.3-4.5-.3-6 1.2v9');
export const pencilIcon = icon('M3 13l.7-3L11 2.7 13.3 5 6 12.3z');
export const copyIcon = icon('M6 6h7.5v7.5H6zM3 10h-.5V2.5H10V3');

/** Each kind of work has a shape as well as a colour. */
export const toneIcons: Record<Tone, unknown> = {
  script: icon('M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5'),
  microtask: icon('M8 2.5L13.5 8 8 13.5 2.5 8z'),
  tick: icon('M3.5 4l4 4-4 4M8.5 4l4 4-4 4'),
  timer: icon(`${CIRCLE}M8 5v3.2l2 1.3`),
  io: icon('M5.5 13V3L3 5.5M10.5 3v10l2.5-2.5'),
  event: icon('M9 2L3.5 9H8l-1 5 5.5-7H8z'),
  render: icon('M2.5 3h11v8h-11zM6 13.5h4'),
};
