/** `url.parse` and its like, from before `URL`. */
export { format, parse, resolve } from 'url/';
