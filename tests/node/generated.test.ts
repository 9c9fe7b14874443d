import { testGenerated } from '../language/test-generated.ts';
import { scheduling } from './scheduling-rules.ts';

testGenerated(60, scheduling);
