/**
 * @title Garbage
 * @chapter stack
 * @intro A frame is freed when its call returns, but an object stays for as long as something can reach it. Watch
 *   for objects that turn grey.
 * @explanation Nothing reaches `scratch` once `build` returns, or the report once `kept` lets go of it. The
 *   garbage collector may then free them, at a time of its own choosing.
 * @panel heap
 */
function build() {
  const scratch = { rows: [1, 2, 3] };
  const report = { size: scratch.rows.length };
  return report;
}

let kept = build();
console.log('size', kept.size);
kept = null;
console.log('kept is', kept);
