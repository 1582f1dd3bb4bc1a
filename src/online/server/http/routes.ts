// The server's requests, the site's, and the static files. Colyseus's own routes are not served: they would take a
// request of any size, from any page, for any room.
import type { RequestListener } from 'node:http';
import type express from 'express';
import { CardGameError, isCardGameError, type ErrorCode } from '../../../index.js';
import { HOOK_FAILED } from '../../protocol.js';
import { readCredential } from '../../refusals.js';
import type { Context } from '../context.js';
import { limitReached } from '../limits.js';
import { isTableId, problemOf, unavailable, unknownTable } from '../problems.js';
import type { Rooms } from '../rooms/colyseus.js';
import { describeFor, listFor } from '../site/directory.js';
import { failureOf, identify, secretsOf } from '../site/hooks.js';
import type { OpenTable } from '../site/open-table.js';
import type { User } from '../site/types.js';
import type { Gate } from './gate.js';

const STATUS: Partial<Record<ErrorCode, number>> = {
  'not-allowed': 403,
  'unknown-table': 404,
  'limit-reached': 429,
  'invalid-rules': 500,
  unavailable: 503,
};

/** What the routes are made of. */
export interface Parts {
  express: typeof express;
  context: Context;
  gate: Gate;
  rooms: Rooms;
  open: OpenTable;
}

/** All are POST, so that a credential is in no address. */
function tableRoutes({ express, context, gate, rooms, open }: Parts): express.Router {
  const { settings, store, meter } = context;
  const { limits } = settings;
  const router = express.Router();

  function userOf({ body, headers }: express.Request): Promise<User | null> {
    const credential = (Object(body) as { credential?: unknown }).credential ?? undefined;
    return identify(readCredential(credential), headers, settings);
  }

  const admit: express.RequestHandler = (request, response, next) => {
    // Even a page that is refused may read why. A browser sends cookies only from the server's own pages.
    response.set({ 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' });
    gate.checkRequest(request);
    next();
  };
  // The body is sent as plain text, for which a browser need not ask leave first.
  const body = express.json({ limit: limits.messageBytes, type: () => true, inflate: false });
  function answer(
    path: string,
    find: (request: express.Request, id: string) => Promise<unknown>,
  ): void {
    router.post(path, admit, body, async (request, response) => {
      response.json(await find(request, String(request.params.id)));
    });
  }

  answer('/', async (request) => ({
    id: await open(request.body, { user: await userOf(request), address: gate.addressOf(request) }),
  }));
  answer('/list', async (request) => ({ tables: await listFor(await userOf(request), context) }));
  answer('/:id/describe', async (request, id) => describeFor(await userOf(request), id, context));
  answer('/:id/join', async (request, id) => {
    gate.checkRoom(request);
    const user = await userOf(request);
    if (!isTableId(id) || !(await store.lengthOf(id))) throw unknownTable();
    if (settings.mayJoin) await describeFor(user, id, context);
    return rooms.reserveSeat(id, { user, address: gate.addressOf(request) });
  });

  function refusalOf(error: { type?: string; status?: number }): CardGameError {
    if (isCardGameError(error)) return error;
    if (error.type === 'entity.too.large') return limitReached(limits, 'messageBytes');
    if (error.status && error.status < 500)
      return new CardGameError('bad-message', 'The request cannot be read.');
    settings.onError(error);
    return unavailable('The server could not find the table a room.');
  }
  return router.use(((error, request, response, next) => {
    if (response.headersSent) return next(error);
    const refusal = refusalOf(error);
    // A stranger may be able to make a hook fail at will.
    if (refusal.code === 'unavailable' && refusal.reason !== HOOK_FAILED) gate.excuse(request);
    meter.noteRefusal(refusal.code);
    response.status(STATUS[refusal.code] ?? 400).json(problemOf(refusal));
  }) as express.ErrorRequestHandler);
}

function health(context: Context): express.RequestHandler {
  // However many ask at once, the store is asked once.
  let probing: Promise<string> | undefined;
  const probe = (): Promise<string> =>
    (probing ??= context.store
      .probe()
      .then(
        () => 'ok',
        () => 'the store fails',
      )
      .finally(() => (probing = undefined)));
  return async (_, response) => {
    const state = context.isDraining ? 'draining' : await probe();
    response
      .status(state === 'ok' ? 200 : 503)
      .set('Cache-Control', 'no-store')
      .type('text')
      .send(state);
  };
}

export async function routes(parts: Parts): Promise<RequestListener> {
  const { express, context } = parts;
  const { files, onError, routes: addSiteRoutes } = context.settings;
  const app = express().disable('x-powered-by');
  app.use('/tables', tableRoutes(parts));
  await addSiteRoutes?.(app);
  if (files) app.use(express.static(files));
  app.get('/health', health(context));
  // Express itself would show the visitor the stack.
  app.use(((error, request, response, next) => {
    if (response.headersSent) return next(error);
    const { status = 500 } = Object(error) as { status?: number };
    const isVisitorsFault = status >= 400 && status < 500;
    if (!isVisitorsFault) onError(failureOf('A route', error, secretsOf(request.headers)));
    response.sendStatus(isVisitorsFault ? status : 500);
  }) as express.ErrorRequestHandler);
  return app;
}
