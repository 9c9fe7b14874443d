// Importing player.ts itself on demand would give its chunk a helper to fetch first, which is one more round trip.
export { Player } from './player.ts';
