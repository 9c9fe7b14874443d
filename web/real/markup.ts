/** What no policy tames: `link` and `meta` can open a connection, and a frame is a new realm with WebRTC in it. */
export const FORBIDDEN = 'link|meta|iframe|frame|frameset|fencedframe|object|embed';

const TAGS = new RegExp(`<(/?)(${FORBIDDEN}|base)(?![\\w-])`, 'gi');

/** Renames those elements. It works on the text, so no second parse can bring one back. */
export const disarm = (html: string) => html.replace(TAGS, '<$1inert-$2');

const TAG_LIKE = new RegExp(`(</?)(?=(?:${FORBIDDEN}|base|script)(?![\\w-]))(.)`, 'gi');

/** The same code with nothing in it that HTML could take for one of those tags, or for the end of the script. */
export const embeddable = (code: string) =>
  // This escape means the same in names, strings, templates and patterns.
  code.replace(TAG_LIKE, (_, open, letter: string) => `${open}\\u00${letter.charCodeAt(0).toString(16)}`);
