/** The colours of the theme's tokens and of exported pictures. */
export const palette = {
  page: { light: '#f4f1ea', dark: '#12141c' },
  surface: { light: '#fffefb', dark: '#1b1e29' },
  sunken: { light: '#f4f1ea', dark: '#151821' },
  line: { light: '#e2ddd0', dark: '#2e3344' },
  text: { light: '#22243a', dark: '#e9e8f0' },
  muted: { light: '#5f6073', dark: '#a3a6ba' },
  accent: { light: '#2b2e52', dark: '#e9e8f0' },
  highlight: { light: '#ffeeb5', dark: '#3d3722' },

  keyword: { light: '#4a44a8', dark: '#b7b4ff' },
  string: { light: '#1c6650', dark: '#93d6b8' },
  number: { light: '#8f3f14', dark: '#f2b38c' },

  good: { light: '#17692f', dark: '#7ddc95' },
  warn: { light: '#854d00', dark: '#f5c164' },
  bad: { light: '#b3231c', dark: '#ff9a90' },

  script: { light: '#3d4670', dark: '#b4bde6' },
  microtask: { light: '#6a35c9', dark: '#c3a6ff' },
  tick: { light: '#ab1f68', dark: '#ff9bcb' },
  timer: { light: '#a34900', dark: '#ffb866' },
  io: { light: '#006a6c', dark: '#5fd9d2' },
  event: { light: '#1558bd', dark: '#8dbcff' },
  render: { light: '#36690e', dark: '#a5dc72' },
};

export type Colour = keyof typeof palette;
