import { host } from '../host.ts';
import { allMatches, firstMatch } from './collections.ts';
import { isTag } from './domino.ts';

/** Every paint is kept until they add up to this many characters. */
const FREE_CHARACTERS = 200_000;
/** After that, a paint is kept once there has been a change for each so many characters, so the cost stays linear. */
const CHARACTERS_PER_CHANGE = 200;
const STATEFUL = 'input,textarea,option,script';

/** Set while any element's size is observed. */
export const resizes = { areObserved: false };

let isDirty = false;
let changes = 0;
let lastLength = 0;
let totalLength = 0;

export function invalidate(): void {
  changes++;
  if (!isDirty || resizes.areObserved) host.invalidate(resizes.areObserved);
  isDirty = true;
}

/** A copy whose markup shows what its controls hold now, and no code. */
function withState(body: HTMLElement): HTMLElement {
  const copy = body.cloneNode(true) as HTMLElement;
  const copies = allMatches(copy, STATEFUL);
  for (const [index, element] of allMatches(body, STATEFUL).entries()) {
    const twin = copies[index];
    if (!twin) continue;
    if (isTag(element, 'input')) {
      twin.setAttribute('value', element.value);
      twin.toggleAttribute('checked', element.checked);
    } else if (isTag(element, 'option')) twin.toggleAttribute('selected', element.selected);
    else twin.textContent = isTag(element, 'textarea') ? element.value : '';
  }
  return copy;
}

/** The page's markup, or undefined if this paint is not kept. */
export function paintPage({ head, body }: Document, isLast: boolean): string | undefined {
  isDirty = false;
  if (!isLast && totalLength > FREE_CHARACTERS && changes * CHARACTERS_PER_CHANGE < lastLength) return undefined;
  const shown = body && firstMatch(body, STATEFUL) ? withState(body) : body;
  const styles = head ? allMatches(head, 'style').map((style) => style.outerHTML) : [];
  const markup = styles.join('') + ((shown?.hasAttributes() ? shown.outerHTML : shown?.innerHTML) ?? '');
  changes = 0;
  lastLength = markup.length;
  totalLength += lastLength;
  return markup;
}
