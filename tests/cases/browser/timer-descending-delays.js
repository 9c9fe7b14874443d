// On a settled page, delays that differ by a millisecond or two still run shortest first.
setTimeout(() => {
  for (const delay of [10, 4, 2, 1, 0]) setTimeout(() => console.log(delay + ' ms'), delay);
}, 60);
