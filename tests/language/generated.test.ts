import { browserNames } from '../support/browsers.ts';
import { testGeneratedInBrowser, testGeneratedOnNode } from './test-generated.ts';

testGeneratedOnNode(150);
for (const name of browserNames) testGeneratedInBrowser(100, name);
