import { Blob } from './body.ts';
import { Request, Response } from './fetch.ts';
import { Headers } from './headers.ts';
import { events } from './libraries.ts';
import { publish } from './surface.ts';

publish(events().surface, { Blob, Headers, Request, Response });

export { asBytes, bodyOf } from './body.ts';
export { absoluteUrl, answerFor, fetch, responseFor } from './fetch.ts';
export { Blob, Headers, Request, Response };
