import { testGeneratedOnNode } from '../language/test-generated.ts';
import { scheduling } from './scheduling-rules.ts';

testGeneratedOnNode(60, scheduling);
