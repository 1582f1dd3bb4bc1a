// The workbench's server. It has only what was bundled, in memory, so there is no path by which to ask it for a file.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { PAGE, type SiteFiles } from '../bundling/bundle-app.js';
import { faultOfImport, type GameBundle } from '../bundling/bundle-game.js';
import { placeOf, type Fault } from '../faults.js';
import { fileNameOf, readText } from '../files.js';
import { Failure } from '../output.js';
import type { Explanation, Project, Thrown } from './messages.js';

const USUAL_PORT = 5173;
const MOST_BYTES = 4_000_000;

const explanationOf = (fault: Fault): Explanation => ({
  message: fault.message,
  place: placeOf(fault),
});

async function explain({ message, stacks, script }: Thrown): Promise<Explanation> {
  const fault = { message, stacks };
  return explanationOf(script ? await faultOfImport(basename(script), fault) : fault);
}

/** A page on another site could reach this server by a name of its own that points at this machine. */
const isOwnPage = ({
  headers: { host = '', origin, 'sec-fetch-site': site, 'sec-fetch-mode': mode },
}: IncomingMessage): boolean =>
  /^(localhost|127\.0\.0\.1):\d+$/.test(host) &&
  (origin ?? `http://${host}`) === `http://${host}` &&
  (mode === 'navigate' || !['cross-site', 'same-site'].includes(String(site)));

export class WorkbenchServer {
  readonly #files: SiteFiles;
  /** Where models lie. */
  readonly #folder: string;
  readonly #pages = new Set<ServerResponse>();
  readonly #http = createServer((request, response) => {
    this.#answer(request, response).catch(() => response.writeHead(400).end());
  });
  #project: Project;

  constructor(files: SiteFiles, folder: string, project: Project) {
    this.#files = files;
    this.#folder = folder;
    this.#project = project;
  }

  /** Tells the pages of a new bundle, or of why there is none. */
  publish(built: GameBundle | { fault: Fault }): void {
    const { script: before, mistake, ...project } = this.#project;
    if (before) this.#files.delete(before.slice(1));
    if ('fault' in built) {
      this.#project = { ...project, mistake: explanationOf(built.fault) };
    } else {
      this.#files.set(built.name, built.code);
      this.#project = { ...project, script: `/${built.name}` };
    }
    for (const page of this.#pages) this.#tell(page);
  }

  /** Resolves to its URL. */
  async listen(port: number | undefined): Promise<string> {
    const on = (each: number): Promise<unknown> =>
      once(this.#http.listen(each, '127.0.0.1'), 'listening');
    await (port === undefined ? on(USUAL_PORT).catch(() => on(0)) : on(port)).catch(
      (error: Error) => Promise.reject(new Failure(`Cannot listen: ${error.message}.`)),
    );
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}/`;
  }

  #tell(page: ServerResponse): void {
    page.write(`retry: 500\ndata: ${JSON.stringify(this.#project)}\n\n`);
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (!isOwnPage(request)) return response.writeHead(403).end();
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
    const begin = (type: string): ServerResponse =>
      response.writeHead(200, {
        'Content-Type': `${type}; charset=utf-8`,
        'Cache-Control': 'no-store',
      });
    const send = (type: string, body: string | Uint8Array): unknown => begin(type).end(body);

    if (pathname === '/project') {
      this.#pages.add(begin('text/event-stream').on('close', () => this.#pages.delete(response)));
      return this.#tell(response);
    }
    if (pathname === '/explain' && Number(request.headers['content-length']) < MOST_BYTES)
      return send(
        'application/json',
        JSON.stringify(await Promise.all(((await json(request)) as Thrown[]).map(explain))),
      );
    if (pathname === '/model') {
      const file = join(this.#folder, fileNameOf(searchParams.get('id') ?? '', 'model.json'));
      return send('application/json', existsSync(file) ? readText(file) : 'null');
    }
    const body = this.#files.get(pathname.slice(1) || PAGE);
    if (body === undefined) return response.writeHead(404).end();
    return send(pathname.endsWith('.js') ? 'text/javascript' : 'text/html', body);
  }
}
