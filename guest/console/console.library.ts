import { format as formatAsNode } from 'node-inspect-extracted';

export const format = (_asNode: boolean, values: unknown[]): string => formatAsNode(...values);
