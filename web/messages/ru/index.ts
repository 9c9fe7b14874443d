import browser from './browser.ts';
import compare from './compare.ts';
import embed from './embed.ts';
import embedDialog from './embed-dialog.ts';
import gallery from './gallery.ts';
import inspector from './inspector.ts';
import learn from './learn.ts';
import lessons from './lessons.ts';
import node from './node.ts';
import orders from './orders.ts';
import panels from './panels.ts';
import playground from './playground.ts';
import predict from './predict.ts';
import problems from './problems.ts';
import real from './real.ts';
import steps from './steps.ts';
import tabs from './tabs.ts';
import timeline from './timeline.ts';
import world from './world.ts';

/**
 * Model-made translations, by the name of their catalogue.
 * Every noun of an item is masculine and inanimate, so that `it` can be subject or object without inflection.
 */
export default {
  browser,
  compare,
  embed,
  embedDialog,
  gallery,
  inspector,
  learn,
  lessons,
  node,
  orders,
  panels,
  playground,
  predict,
  problems,
  real,
  steps,
  tabs,
  timeline,
  world,
};
