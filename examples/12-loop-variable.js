/**
 * @title Timers in a loop
 * @chapter tasks
 * @intro Both loops set three timers. One declares its counter with `var`, the other with `let`. What does each
 *   callback see?
 * @explanation The callbacks run after both loops have ended. There is only one `i`, and by then it is 3. `let`
 *   makes a new `j` for each turn, so each closure has its own.
 * @panel heap
 */
for (var i = 0; i < 3; i++) {
  setTimeout(() => console.log('var', i), 0);
}

for (let j = 0; j < 3; j++) {
  setTimeout(() => console.log('let', j), 0);
}
