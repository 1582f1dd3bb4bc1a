// The server's two requests, and its static files. Colyseus's own routes are not served: they would take a request of
// any size, from any page, for any room.
import type { RequestListener } from 'node:http';
import type express from 'express';
import { CardGameError, isCardGameError, type ErrorCode } from '../../index.js';
import type { Gate } from './gate.js';
import { limitReached } from './limits.js';
import { tableOpener } from './open-table.js';
import { problemOf, storeFailed, unavailable, unknownTable } from './problems.js';
import type { Context } from './table/live-table.js';

const STATUS: Partial<Record<ErrorCode, number>> = {
  'not-allowed': 403,
  'unknown-table': 404,
  'limit-reached': 429,
  'invalid-rules': 500,
  unavailable: 503,
};

export function routes(
  createApp: typeof express,
  context: Context,
  gate: Gate,
  reserveSeat: (tableId: string) => Promise<unknown>,
): RequestListener {
  const { settings, store, onStoreError } = context;
  const { limits, files, onError } = settings;
  const open = tableOpener(context);
  const app = createApp().disable('x-powered-by');

  app.use('/tables', (request, response, next) => {
    // Even a page that is refused may read why. No request carries a cookie.
    response.set({ 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' });
    if (request.method === 'POST') gate.checkRequest(request);
    next();
  });

  // The body is sent as plain text, for which a browser need not ask leave first.
  const body = createApp.json({ limit: limits.messageBytes, type: () => true, inflate: false });
  app.post('/tables', body, async (request, response) => {
    response.json({ id: await open(request.body, gate.addressOf(request)) });
  });

  app.post('/tables/:id/join', async (request, response) => {
    const { id } = request.params;
    gate.checkRoom(request);
    const length =
      /^[0-9a-f]{20}$/.test(id) && (await store.lengthOf(id).catch(storeFailed(onStoreError)));
    if (!length) throw unknownTable();
    response.json(await reserveSeat(id));
  });

  if (files) app.use(createApp.static(files));

  function refusalOf(error: { type?: string; status?: number }): CardGameError {
    if (isCardGameError(error)) return error;
    if (error.type === 'entity.too.large') return limitReached(limits, 'messageBytes');
    if (error.status && error.status < 500)
      return new CardGameError('bad-message', 'The request cannot be read.');
    onError(error);
    return unavailable('The server could not find the table a room.');
  }
  app.use(((error, request, response, next) => {
    if (response.headersSent) return next(error);
    const refusal = refusalOf(error);
    if (refusal.code === 'unavailable' && request.method === 'POST') gate.excuse(request);
    response.status(STATUS[refusal.code] ?? 400).json(problemOf(refusal));
  }) as express.ErrorRequestHandler);
  return app;
}
