// Needs only the language, so that real pages start as the simulated one does.

const WHOLE_PAGE = /^\s*(<!--((?!-->)[\s\S])*-->\s*)*<(!doctype|html|head)\b/i;

/** What goes between an open `<head>` and the snippet's markup. Only a whole page has a head of its own. */
export const bodyOpening = (markup: string): string => (WHOLE_PAGE.test(markup) ? '' : '</head><body>');
