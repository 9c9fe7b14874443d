import { css, unsafeCSS } from 'lit';
import { editor } from 'monaco-editor/editor.js';
import 'monaco-editor/features/bracketMatching/register.js';
import 'monaco-editor/features/clipboard/register.js';
import 'monaco-editor/features/comment/register.js';
import 'monaco-editor/features/linesOperations/register.js';
import 'monaco-editor/features/multicursor/register.js';
import 'monaco-editor/features/toggleTabFocusMode/register.js';
import 'monaco-editor/features/wordOperations/register.js';
import 'monaco-editor/languages/definitions/html/register.js';
import 'monaco-editor/languages/definitions/javascript/register.js';
import { sheets } from './sheets.ts';

export { editor, KeyCode, Range } from 'monaco-editor/editor.js';

/**
 * Monaco's theme is global and takes only literal colours. So ours holds placeholders, which Monaco numbers in
 * this order as the classes `mtk1`, `mtk2` and so on, and CSS gives those the colours of our tokens.
 */
const COLOURS = {
  text: [''],
  keyword: ['keyword', 'tag'],
  string: ['string', 'regexp', 'attribute.value'],
  number: ['number', 'attribute.name'],
  muted: ['comment'],
};
const placeholder = (index: number) => `00000${index}`;

editor.defineTheme('loopscope', {
  base: 'vs',
  inherit: false,
  colors: {},
  encodedTokensColors: Object.keys(COLOURS).map((_, index) => placeholder(index)),
  rules: Object.values(COLOURS).flatMap((tokens, index) =>
    tokens.map((token) => ({ token, foreground: placeholder(index) })),
  ),
});

export const monacoStyles = [
  unsafeCSS(sheets.join('\n')),
  ...Object.keys(COLOURS).map(
    (name, index) => css`.monaco-editor .mtk${index + 1} { color: var(--ls-${unsafeCSS(name)}); }`,
  ),
  css`
    :host .monaco-editor {
      --selection: color-mix(in srgb, var(--ls-event) 25%, transparent);
      --vscode-editor-background: transparent;
      --vscode-editorGutter-background: transparent;
      --vscode-editor-foreground: var(--ls-text);
      --vscode-editorLineNumber-foreground: var(--ls-muted);
      --vscode-editorLineNumber-activeForeground: var(--ls-text);
      --vscode-editor-selectionBackground: var(--selection);
      --vscode-editor-inactiveSelectionBackground: var(--selection);
      --vscode-editorBracketMatch-background: transparent;
      --vscode-editorBracketMatch-border: var(--ls-muted);
      --vscode-scrollbarSlider-background: var(--ls-line);
      --vscode-focusBorder: transparent;
    }
    :host .monaco-editor .cursors-layer .cursor { border-color: var(--ls-text); background: var(--ls-text); }
  `,
];
