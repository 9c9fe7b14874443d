import markdownIt, { type Token } from 'markdown-it';
import type { Fence } from '../../markdown/fence.ts';
import { fenceOf } from '../../markdown/markdown-it.ts';
import { entriesOf } from '../matching/lines.ts';

export interface Claim {
  line: number;
  entries: string[];
  /** The post's line of each entry. */
  lines: number[];
  /** It ends in an ellipsis, so it claims only how the output begins. */
  open: boolean;
}

export interface MarkedSnippet extends Fence {
  /** Of the opening fence. The source starts on the next. */
  line: number;
  source: string;
  claim?: Claim;
}

const OUTPUT_LANGUAGE =
  /^(|te?xt|plain(text)?|none|out(put)?|stdout|log|console|terminal|(ba|z)?sh|shell(-?session)?)$/;
const OUTPUT_WORD = /output|result|answer|solution|输出|结果|答案|출력|결과|정답|вывод|результат|ответ/i;
const COMMAND =
  /^\s*(?:[$%❯➜]|PS [^>]*>|[A-Z]:\\[^>]*>)\s*(?:node|npx|npm|tsx|deno|bun|loopscope)\b|^\s*>?\s*node \S+\.[cm]?[jt]s\s*$/;
const COMMENT = /^\s*\/\/ ?/;
const CAPTION = new RegExp(`^\\s*(?:#|//)?\\s*(?:${OUTPUT_WORD.source})\\s*[:：]\\s*$`, 'i');
const ANNOTATION = /(?<=\S)\s+(\/\/|←) .*/;
const ELLIPSIS = /^\s*(\.{3,}|…+)\s*$/;

const lineOf = (token: Token) => (token.map?.[0] ?? 0) + 1;

/** Nothing if the block only shows how to run the snippet. */
function claimOf(token: Token, inComments: boolean): Claim | undefined {
  const first = lineOf(token) + (token.type === 'fence' ? 1 : 0);
  const all = token.content.split('\n').map((text, at) => ({
    text: (inComments ? text.replace(COMMENT, '') : text).replace(ANNOTATION, ''),
    line: first + at,
  }));
  const rows = all.filter(({ text }, at) => text.trim() && !COMMAND.test(text) && !(at === 0 && CAPTION.test(text)));
  if (rows.length === 0 && token.content.trim()) return undefined;
  const open = ELLIPSIS.test(rows.at(-1)?.text ?? '');
  if (open) rows.pop();
  const entries = entriesOf(rows.map(({ text }) => text).join('\n'));
  let row = 0;
  const lines = entries.map((entry) => {
    while (row < rows.length - 1 && !entry.startsWith(rows[row]?.text.trim() ?? '')) row++;
    return rows[row++]?.line ?? first;
  });
  return { line: lineOf(token), entries, lines, open };
}

/** The first code block after a snippet, if it is output and still in the snippet's section. */
function findClaim(tokens: Token[], from: number, section: string): Claim | undefined {
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.type === 'heading_open' && token.tag <= section && !OUTPUT_WORD.test(tokens[at + 1]?.content ?? ''))
      break;
    if (token.type !== 'fence' && token.type !== 'code_block') continue;
    const words = token.info.toLowerCase().trim().split(/\s+/);
    const inComments = token.content
      .trim()
      .split(/\n+/)
      .every((text) => COMMENT.test(text));
    if (
      words.includes('loopscope') ||
      !(inComments || words.includes('output') || OUTPUT_LANGUAGE.test(words[0] ?? ''))
    )
      break;
    const claim = claimOf(token, inComments);
    if (claim) return claim;
  }
  return undefined;
}

export function readPost(markdown: string): MarkedSnippet[] {
  const md = markdownIt({ html: true });
  const tokens = md.parse(markdown, {});
  let section = 'h6';
  return tokens.flatMap((token, at) => {
    if (token.type === 'heading_open') section = token.tag;
    const fence = fenceOf(md, token);
    return fence
      ? [{ ...fence, line: lineOf(token), source: token.content, claim: findClaim(tokens, at + 1, section) }]
      : [];
  });
}
