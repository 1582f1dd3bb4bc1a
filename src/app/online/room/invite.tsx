import type { VNode } from 'preact';
import { encode } from 'uqr';
import { useApp } from '../../context.js';
import { copy } from '../../view/copy.js';
import { Dialog } from '../../view/dialog.js';
import { linkTo } from '../visit.js';

const isOnlyThisMachine = (host: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(host);

function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <path fill="#fff" d={`M0 0h${size}v${size}H0z`} />
      <path fill="#000" d={squares.join('')} />
    </svg>
  );
}

/** The link to a table, in each way that a friend may get it. */
export function Invite({ id }: { id: string }): VNode {
  const app = useApp();
  const url = linkTo(id);
  // It rejects if the player closes the sheet.
  const share = (): void => void navigator.share({ title: app.title, url }).catch(() => {});
  return (
    <div class="invite">
      <QrCode text={url} label={app.say('qrCode')} />
      <div>
        <input
          readOnly
          aria-label={app.say('link')}
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="row">
          {'share' in navigator && <button onClick={share}>{app.say('share')}</button>}
          <button onClick={() => copy(app, url, 'invitationCopied')}>
            {app.say('copyInvitation')}
          </button>
        </div>
      </div>
      {isOnlyThisMachine(location.hostname) && <p class="problem">{app.say('loopback')}</p>}
    </div>
  );
}

export const InviteDialog = ({ id }: { id: string }): VNode => (
  <Dialog title={useApp().say('invite')}>
    <div class="body">
      <Invite id={id} />
    </div>
  </Dialog>
);
