export const COLOURS = ['', 'comment', 'string', 'numeric', 'keyword'];

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const QUOTED = /'(?:\\[\s\S]|[^\\'\n])*'?|"(?:\\[\s\S]|[^\\"\n])*"?|`(?:\\[\s\S]|[^\\`])*`?/;
const PATTERN = /\/(?<=(?:^|[(,=:[!&|?;>]|return)\s*\/)(?:\\.|\[(?:\\.|[^\\\]\n])*]|[^\\/[\n])+\/\w*/;
const NUMBER = /\b\d[\w.]*/;
const KEYWORD =
  /(?<![^.]\.)(?:async|await|break|case|catch|class|const|continue|default|delete|do|else|export|extends|false|finally|for|from|function|if|import|in|instanceof|let|new|null|of|return|static|super|switch|this|throw|true|try|typeof|undefined|var|void|while|yield)(?![\w$])/;
// An exact tokeniser would add 2 kB to every embed, and a slip here costs only a colour.
const TOKEN = new RegExp(
  `(${COMMENT.source})|(${QUOTED.source}|${PATTERN.source})|(${NUMBER.source})|(${KEYWORD.source})|[\\w$]+`,
  'g',
);

/** For each character, an index into `COLOURS`. */
export function colour(text: string): Uint8Array {
  const colours = new Uint8Array(text.length);
  for (const token of text.matchAll(TOKEN)) {
    const index = token.findLastIndex((group) => group !== undefined);
    colours.fill(index, token.index, token.index + token[0].length);
  }
  return colours;
}
