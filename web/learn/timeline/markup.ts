type Attributes = Record<string, string | number | undefined>;

/** Text that can't become markup. What XML has no way to hold, such as control characters, is replaced. */
export const escapeXml = (text: string) =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');

/** An element. Its attributes are escaped here; `children` are markup already. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? +value.toFixed(2) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

export const FONT_SIZE = 11;
const WIDE =
  /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff00-\uff60]/u;

/** An estimate that errs on the wide side, since there is no DOM to measure with. */
export const textWidth = (text: string) =>
  [...text].reduce((width, character) => width + FONT_SIZE * (WIDE.test(character) ? 1.1 : 0.61), 0);

/** The first of the texts that fits, else the last one cut short, else nothing. */
export function fitting(room: number, ...texts: string[]): string {
  const whole = texts.find((text) => textWidth(text) <= room);
  if (whole !== undefined) return whole;
  const kept = [...(texts.at(-1) ?? '')];
  while (kept.length > 2 && textWidth(`${kept.join('')}…`) > room) kept.pop();
  return kept.length > 2 ? `${kept.join('')}…` : '';
}
