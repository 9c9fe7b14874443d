// Model-made translations, by the name of their catalogue.
// Every noun of an item is masculine and inanimate, so that `it` can be subject or object without inflection.
export { default as browser } from './browser.ts';
export { default as compare } from './compare.ts';
export { default as embed } from './embed.ts';
export { default as embedDialog } from './embed-dialog.ts';
export { default as gallery } from './gallery.ts';
export { default as inspector } from './inspector.ts';
export { default as learn } from './learn.ts';
export { default as lessons } from './lessons.ts';
export { default as node } from './node.ts';
export { default as orders } from './orders.ts';
export { default as panels } from './panels.ts';
export { default as playground } from './playground.ts';
export { default as predict } from './predict.ts';
export { default as problems } from './problems.ts';
export { default as real } from './real.ts';
export { default as steps } from './steps.ts';
export { default as tabs } from './tabs.ts';
export { default as timeline } from './timeline.ts';
export { default as world } from './world.ts';
