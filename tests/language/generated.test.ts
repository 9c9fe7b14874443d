import { testGenerated } from './test-generated.ts';

testGenerated(150);
