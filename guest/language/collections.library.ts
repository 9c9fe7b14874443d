/** Iterator helpers and Set methods, by the paths in engine/js/quickjs/builtins.inc. */
import concat from 'es-iterator-helpers/Iterator.concat/implementation';
import from from 'es-iterator-helpers/Iterator.from/implementation';
import drop from 'es-iterator-helpers/Iterator.prototype.drop/implementation';
import every from 'es-iterator-helpers/Iterator.prototype.every/implementation';
import filter from 'es-iterator-helpers/Iterator.prototype.filter/implementation';
import find from 'es-iterator-helpers/Iterator.prototype.find/implementation';
import flatMap from 'es-iterator-helpers/Iterator.prototype.flatMap/implementation';
import forEach from 'es-iterator-helpers/Iterator.prototype.forEach/implementation';
import map from 'es-iterator-helpers/Iterator.prototype.map/implementation';
import reduce from 'es-iterator-helpers/Iterator.prototype.reduce/implementation';
import some from 'es-iterator-helpers/Iterator.prototype.some/implementation';
import take from 'es-iterator-helpers/Iterator.prototype.take/implementation';
import toArray from 'es-iterator-helpers/Iterator.prototype.toArray/implementation';
import escapeRegExp from 'regexp.escape/implementation';
import difference from 'set.prototype.difference/implementation';
import intersection from 'set.prototype.intersection/implementation';
import isDisjointFrom from 'set.prototype.isdisjointfrom/implementation';
import isSubsetOf from 'set.prototype.issubsetof/implementation';
import isSupersetOf from 'set.prototype.issupersetof/implementation';
import symmetricDifference from 'set.prototype.symmetricdifference/implementation';
import union from 'set.prototype.union/implementation';

const under = (owner: string, members: object) =>
  Object.fromEntries(Object.entries(members).map(([name, member]) => [`${owner}.${name}`, member]));

export const methods = {
  'RegExp.escape': escapeRegExp,
  ...under('Iterator.prototype', { drop, every, filter, find, flatMap, forEach, map, reduce, some, take, toArray }),
  ...under('Set.prototype', {
    difference,
    intersection,
    isDisjointFrom,
    isSubsetOf,
    isSupersetOf,
    symmetricDifference,
    union,
  }),
};

export function Iterator() {
  if (!new.target || new.target === Iterator) throw new TypeError('Abstract class Iterator not directly constructable');
}
Iterator.prototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
Object.defineProperty(Iterator.prototype, 'constructor', {
  get: () => Iterator,
  set: ownConstructor,
  configurable: true,
});
for (const [name, value] of Object.entries({ from, concat })) {
  Object.defineProperty(Iterator, name, { value, writable: true, configurable: true });
}

function ownConstructor(this: object, value: unknown) {
  Object.defineProperty(this, 'constructor', { value, writable: true, configurable: true, enumerable: true });
}
