import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const command = resolve('dist/cli/main.js');

interface Options {
  input?: string | Buffer;
  cwd?: string;
  env?: Record<string, string>;
}

/** Runs a program to its end, whatever its exit code. */
export function execute(file: string, args: string[], { input = '', cwd, env }: Options = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((done) => {
    const child = execFile(
      file,
      args,
      { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 },
      (_, stdout, stderr) => done({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** Runs the built command. */
export const loopscope = (args: string[], options?: Options) => execute(process.execPath, [command, ...args], options);

/** Serves the playground until the test ends, and returns its URL. */
export async function startServing(script = command): Promise<string> {
  const server = spawn(process.execPath, [script, '--port', '0']);
  onTestFinished(() => void server.kill());
  return /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '';
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'loopscope-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
