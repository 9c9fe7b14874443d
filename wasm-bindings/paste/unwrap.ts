/** Takes a program out of what it was pasted in: a Markdown fence, an HTML page, or types. */
import type { HostInfo } from '../types/engine.ts';
import type { Prepared } from './index.ts';
import { blank, blankOutside, type Span } from './text.ts';
import type { TypeScriptReading } from './typescript.ts';

const FENCE =
  /^([ \t\uFEFF\u00A0]*(`{3,}|~{3,})[ \t]*([\w-]*)[^\r\n`]*)$([\s\S]*?)(?:^[ \t\u00A0]*\2[`~]*[ \t]*$|\2\s*(?![\s\S])|(?![\s\S]))/gm;
const CODE_LANGUAGE = /^([cm]?[jt]sx?|javascript|typescript|ecmascript|es6|node(js)?)$/i;
const TYPE_ARGUMENTS = /\w<[\w\s,.|[\]]+>\(/;
const MAY_HAVE_TYPES =
  /[\w)\]}?!]\s*:\s*\S|[\w=(] ?<\w|[\w)\]]!|\w\?[,)]|\b(as|satisfies|interface|type|enum|declare|abstract|implements|private|public|protected|readonly|namespace)\s/;

/** `<!--` also starts a comment in a script, so a page needs a tag. */
export const isPage = (text: string) =>
  /^\s*(<!--[\s\S]*?-->\s*)*<(!doctype|[a-z][\w-]*[\s>/])/i.test(text) &&
  /<(script|html|body)\b|\son\w+=["']/i.test(text);

function unfence(program: Prepared): Prepared {
  const { script } = program;
  const blocks = [...script.matchAll(FENCE)].map(({ index, 1: opening = '', 3: language = '', 4: body = '' }) => {
    const start = index + opening.length;
    return { language, body, start, end: start + body.length };
  });
  const [first] = blocks;
  const lead = script.slice(0, first?.start);
  // A fence in a comment is documentation, and tildes further down may underline a heading in a template.
  if (!first || lead.includes('/*') || /^\s*[^\s~][\s\S]*~~~/.test(lead)) return program;
  const code: Span[] = blocks.filter(({ language }) => CODE_LANGUAGE.test(language));
  const markup = blocks.filter(({ language }) => code.length > 0 && /^html$/i.test(language));
  const html = program.html + markup.map(({ body }) => body).join('');
  return { ...program, html, script: blankOutside(script, code.length > 0 ? code : [first]) };
}

/** One script at the end of the body is just where a snippet stands. Any other page is left to the host's parser. */
function openPage(page: string): Prepared {
  const only = /<script( +type=["']?(module|text\/javascript)["']?)? *>/i.exec(page);
  const closing = /<\/script\s*>\s*(<\/body>\s*)?(<\/html>\s*)?$/i.exec(page);
  if (!only || !closing || page.match(/<script\b/gi)?.length !== 1)
    return { script: blank(page), html: page, isPage: true };
  const script = blankOutside(page, [{ start: only.index + only[0].length, end: closing.index }]);
  return { script, html: page.slice(0, only.index), module: only[2] === 'module' || undefined, isPage: true };
}

export async function readTypes(script: string): Promise<TypeScriptReading> {
  return MAY_HAVE_TYPES.test(script) ? (await import('./typescript.ts')).readTypeScript(script) : {};
}

/** Undefined unless it has types, and nothing else that JavaScript lacks. */
export const withoutTypes = async (script: string) => (await readTypes(script)).stripped;

export async function unwrap(given: Prepared, host: HostInfo): Promise<Prepared> {
  const program = unfence(given);
  if (host.family === 'browser' && isPage(program.script)) return openPage(program.script);
  const script = program.script.replace(/^\s*#!.*/, blank);
  return { ...program, script: (TYPE_ARGUMENTS.test(script) && (await withoutTypes(script))) || script };
}
