/**
 * @title The heap and references
 * @chapter stack
 * @intro Objects don’t live on the stack. They live in the heap, and a variable only holds a reference to one.
 *   Follow the arrows as you step.
 * @explanation `mine`, `yours` and the argument `list` all point to one object, so a change through any of them
 *   shows through all. The number was copied, so `count` stays as it was.
 * @panel heap
 */
function add(list, count) {
  list.items.push('milk');
  count += 1;
}

const mine = { items: ['bread'] };
const yours = mine;
let count = 1;

add(yours, count);
console.log(mine.items.join(' and '));
console.log('count is', count);
