// The pointer enters an element before it clicks it.
for (const type of ['pointerover', 'pointerenter', 'mouseover', 'mouseenter', 'pointermove', 'mousemove', 'click']) {
  go.addEventListener(type, () => console.log(type), { once: true });
}
