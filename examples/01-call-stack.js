/**
 * @title The call stack
 * @chapter stack
 * @intro JavaScript runs one thing at a time, and the call stack is how it keeps its place. Step through, and
 *   watch each call go on top of the one that made it.
 * @explanation The last frame in is the first one out. `makeTea` can’t go on until `boilWater` has returned, and
 *   the script can’t end until `makeTea` has.
 */
function boilWater() {
  console.log('water boils');
}

function makeTea() {
  console.log('kettle on');
  boilWater();
  console.log('tea poured');
}

makeTea();
console.log('enjoy');
