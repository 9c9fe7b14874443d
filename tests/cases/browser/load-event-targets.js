// The window hears both, but their target is the document.
for (const type of ['DOMContentLoaded', 'load']) {
  addEventListener(type, ({ target, eventPhase }) => console.log([type, target, eventPhase].join()));
}
