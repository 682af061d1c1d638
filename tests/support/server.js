// Runs the built `copilot-workbench` binary.

import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const BINARY = resolve(ROOT, process.env.WORKBENCH_BIN ?? 'target/debug/copilot-workbench');

/** The path of a package that `cargo xtask package` has built. */
export const builtPackage = (name) => resolve(ROOT, process.env.KUDOS_PACKAGES ?? 'dist', `${name}.sppkg`);

/** Runs a command that ends by itself. Returns `{ status, stdout, stderr }`. */
export const runWorkbench = (folder, ...args) =>
  spawnSync(BINARY, args, { cwd: folder, encoding: 'utf8', timeout: 60_000 });

/** The same, while this process goes on serving. */
export const runWorkbenchWith = ({ cwd, env }, ...args) =>
  new Promise((resolve) =>
    execFile(BINARY, args, { cwd, env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

export class Server {
  /** What the process has printed since it last started. */
  output = '';

  #folder;
  #options;
  #process;

  constructor(folder, options) {
    this.#folder = folder;
    this.#options = options;
  }

  /** The tenant's SQLite file. */
  get database() {
    return join(this.#folder, /^Data: (.+) \(/m.exec(this.output)[1]);
  }

  /** A later start keeps the port and the data. */
  async start() {
    const {
      kudos,
      people,
      empty,
      teams,
      env,
      args = [],
      packages = ['kudos-wall', teams ? 'kudos-wall-teams' : 'choice-relay'].map(builtPackage),
    } = this.#options;
    const port = this.url ? new URL(this.url).port : 0;
    const numbers = Object.entries({ port, kudos, people }).filter(([, value]) => value !== undefined);
    const flags = [...numbers.map(([name, value]) => `--${name}=${value}`), ...(empty ? ['--empty'] : [])];
    const child = spawn(BINARY, [...packages, ...flags, ...args], { cwd: this.#folder, env: { ...process.env, ...env } });
    this.#process = child;
    this.output = '';
    this.url = await new Promise((resolve, reject) => {
      const read = (chunk) => {
        this.output += chunk;
        const address = /^Workbench: (\S+)\/\n/m.exec(this.output);
        if (address) resolve(address[1]);
      };
      child.stdout.setEncoding('utf8').on('data', read);
      child.stderr.setEncoding('utf8').on('data', read);
      child.on('error', (cause) => reject(new Error('Run `cargo build -p copilot-workbench` first.', { cause })));
      child.on('close', () => reject(new Error(`The workbench ended before it was ready:\n${this.output}`)));
    });
  }

  async stop() {
    if (this.#process.kill()) await once(this.#process, 'close');
  }
}
