import type { ChildProcess } from 'node:child_process';
import { createServer } from 'node:http';
import { callSource } from './call-source.ts';
import { answerRoute } from './routes.ts';
import type { RealProgram } from './runtime.ts';

// A confined Node can't open a socket, so its own `fetch` talks HTTP to us over pipes that it inherits.

export const FETCH_PIPES = 64;
const FIRST_PIPE = 3;

/** Runs in the real Node, before the program. */
function connectThroughPipes(first: number, count: number): void {
  const { Server, Socket } = module.require('net');
  // Touching one of fetch's classes makes Node install its dispatcher, under undici's documented symbols.
  if (!global.Response) return;
  const key = [2, 1].map((n) => Symbol.for(`undici.globalDispatcher.${n}`)).find((symbol) => symbol in globalThis);
  if (!key) throw new Error("this Node's fetch can't be given routes");
  const Agent = Reflect.get(globalThis, key).constructor;
  let fd = first;
  const handles: () => { address(): { port: number } | null }[] = Reflect.get(process, '_getActiveHandles');
  const connect = ({ hostname, port }: { hostname: string; port: string }, done: (...result: unknown[]) => void) => {
    const isLoopback = hostname === 'localhost' || hostname === '127.0.0.1';
    // Only an unconfined program can have a server of its own.
    if (isLoopback && handles().some((handle) => handle instanceof Server && handle.address()?.port === Number(port))) {
      const socket = new Socket().connect(Number(port), hostname, () => done(null, socket)).once('error', done);
    } else if (fd === first + count) process.nextTick(done, new Error(`more than ${count} connections`));
    else process.nextTick(done, null, new Socket({ fd: fd++ }));
  };
  Reflect.set(globalThis, key, new Agent({ connect }));
}

export const fetchPreload = callSource(connectThroughPipes, FIRST_PIPE, FETCH_PIPES);

export function serveRoutes(child: ChildProcess, program: RealProgram): void {
  const server = createServer((request, response) => {
    // The pipe carries no scheme.
    const { host } = request.headers;
    const scheme = program.script.includes(`http://${host}`) ? 'http' : 'https';
    void answerRoute(program, `${scheme}://${host}${request.url}`, request, response);
  });
  for (const pipe of child.stdio.slice(FIRST_PIPE)) server.emit('connection', pipe);
}
