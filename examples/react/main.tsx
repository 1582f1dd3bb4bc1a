// One client shown twice: by the package's table, and by a component of our own.
/** @jsxImportSource react */
import { createGame, createHost, type Client } from 'cardtable';
import { mauMau, mauMauBot, mauMauWords, type MauMauTypes } from 'cardtable/mau-mau';
import { mauMauLook, mountTable } from 'cardtable/ui';
import {
  StrictMode,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { createRoot } from 'react-dom/client';

interface Props {
  client: Client<MauMauTypes>;
}

function Table({ client }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => mountTable(box.current as Element, client, mauMauLook).remove, [client]);
  return <div ref={box} style={{ height: 'max(70vh, 420px)' }} />;
}

function Moves({ client }: Props): ReactNode {
  const snapshot = useSyncExternalStore(client.subscribe, () => client.snapshot);
  return (
    <p>
      Moves so far: {snapshot.moveCount}.{' '}
      {snapshot.legalMoves.map((move) => (
        <button key={JSON.stringify(move)} onClick={() => client.play(move, snapshot.revision)}>
          {mauMauWords.move(move, snapshot)}
        </button>
      ))}
    </p>
  );
}

function App(): ReactNode {
  const [client, setClient] = useState<Props['client']>();
  // A host runs bots, so an effect makes it and closes it. StrictMode does both twice.
  useEffect(() => {
    const game = createGame(mauMau, { players: 3, options: { showHands: true } });
    const host = createHost(game, { bots: [null, mauMauBot, mauMauBot], pace: 700 });
    setClient(host.connect(0));
    return () => host.close();
  }, []);
  return (
    <>
      <h1>Mau Mau</h1>
      {client && <Table client={client} />}
      {client && <Moves client={client} />}
    </>
  );
}

createRoot(document.getElementById('root') as Element).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
