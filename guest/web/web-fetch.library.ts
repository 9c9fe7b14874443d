import { Blob, File } from './body.ts';
import { Request, Response } from './fetch.ts';
import { FormData } from './form-data.ts';
import { Headers } from './headers.ts';
import { isNode } from './host.ts';
import { events } from './libraries.ts';
import { ReadableStream, ReadableStreamDefaultReader } from './stream.ts';
import { printAs, publish } from './surface.ts';

publish(events().surface, {
  Blob,
  File,
  FormData,
  Headers,
  Request,
  Response,
  ReadableStream,
  ReadableStreamDefaultReader,
});

if (isNode) {
  printAs(Blob, ({ size, type }) => ({ size, type }));
  printAs(File, ({ size, type, name, lastModified }) => ({ size, type, name, lastModified }));
  printAs(Headers, (headers) => Object.fromEntries(headers));
  printAs(FormData, (data) => Object.fromEntries(data));
  printAs(ReadableStream, ({ locked }) => ({ locked, state: 'readable', supportsBYOB: true }));
  printAs(Response, ({ status, statusText, headers, body, bodyUsed, ok, redirected, type, url }) => {
    return { status, statusText, headers, body, bodyUsed, ok, redirected, type, url };
  });
}

export { asBytes, bodyOf } from './body.ts';
export { absoluteUrl, answerFor, fetch, responseFor } from './fetch.ts';
export { Blob, File, FormData, Headers, Request, Response };
