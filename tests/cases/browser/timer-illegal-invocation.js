// A timer function needs the window as its `this`, or none.
const holder = { later: setTimeout };
try { holder.later(() => console.log('never')); } catch (error) { console.log(error.name); }
const { later } = holder;
later(() => console.log('unbound'));
window.setTimeout(() => console.log('on the window'));
