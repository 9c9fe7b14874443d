import { Blob } from './body.ts';
import { Request, Response } from './fetch.ts';
import { FormData } from './form-data.ts';
import { Headers } from './headers.ts';
import { events } from './libraries.ts';
import { ReadableStream, ReadableStreamDefaultReader } from './stream.ts';
import { publish } from './surface.ts';

publish(events().surface, { Blob, FormData, Headers, Request, Response, ReadableStream, ReadableStreamDefaultReader });

export { asBytes, bodyOf } from './body.ts';
export { absoluteUrl, answerFor, fetch, responseFor } from './fetch.ts';
export { Blob, FormData, Headers, Request, Response };
