import { unsafeCSS } from 'lit';
import { tokenRules } from './token-rules.ts';

export const tokens = unsafeCSS(tokenRules);
