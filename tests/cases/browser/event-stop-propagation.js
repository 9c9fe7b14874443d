// stopPropagation lets the current target's listeners finish; stopImmediatePropagation does not.
for (const method of ['stopPropagation', 'stopImmediatePropagation']) {
  inner.addEventListener(method, (event) => { console.log(method); event[method](); });
  inner.addEventListener(method, () => console.log('sibling listener'));
  outer.addEventListener(method, () => console.log('not reached'));
  inner.dispatchEvent(new CustomEvent(method, { bubbles: true }));
}
