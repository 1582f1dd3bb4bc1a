// The styles of the invitation, the lobby and the chat, which come with their code.
export const STYLES = `
.lobby { display: flex; flex-direction: column; height: 100%; max-width: 62em; margin: auto; }
.door { max-width: 34em; }
.lobby > .heading { padding: .4em; }
.lobby > .body { flex: 1; padding-inline: .7em; }
.lobby h2 { margin: 1em 0 .5em; font-size: 1em; color: var(--accent); }
.lobby > .actions { padding: .55em .7em; }
.state { flex: 1 1 12em; }
.checks { margin-bottom: .6em; text-align: center; }
@container (min-width: 760px) {
  .lobby:not(.door) > .body { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 2em; align-content: start; }
}

.seat-map { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: .4em; align-items: center; max-width: 32em; margin: .5em auto .8em; text-align: center; }
.cloth { display: grid; place-items: center; align-self: stretch; min-height: 5em; padding: .5em; border: .3em solid #4a2f1b; border-radius: 2.2em;
  font-size: .85em; background: radial-gradient(#23734c, #124a31); }
[data-seat] { display: grid; --team: var(--line); }
[data-team='0'] { --team: #6cc4ff; }
[data-team='1'] { --team: #ff9f6c; }
[data-team='2'] { --team: #d5a6ff; }
.place { display: grid; justify-items: center; align-content: center; gap: .1em; min-height: 6.3em; padding: .35em .25em; border: 2px solid var(--team);
  border-radius: .8em; line-height: 1.15; overflow-wrap: anywhere; background: var(--raised); }
.place small { display: flex; flex-wrap: wrap; justify-content: center; column-gap: .7em; font-size: .78em; }
.free .place { border-style: dashed; background: none; }
.free button.place b, .offer { color: var(--accent); }
.own .place { background: color-mix(in srgb, var(--accent) 16%, var(--panel)); }
.face { position: relative; width: 2em; height: 2em; border-radius: 50%; background: #ffffff14; }
.face svg { display: block; width: 100%; height: 100%; border-radius: inherit; }
.ready .face::after { content: '✓'; position: absolute; right: -.6em; bottom: -.2em; width: 1.3em; border-radius: 50%; font-style: normal; font-size: .8em; line-height: 1.3; color: #06210f; background: #7be09b; }
.seat-map .quiet { min-height: 2em; font-size: .85em; }

.invite { display: flex; flex-wrap: wrap; gap: .6em; align-items: center; }
.invite > div { flex: 1 1 9em; display: grid; gap: .5em; min-width: 0; }
.invite .row { flex-wrap: wrap; }
.invite input { width: 100%; min-width: 0; }
.qr { flex: none; width: 8.6em; border-radius: .4em; }
.code { margin: .3em 0; font: 700 2em ui-monospace, monospace; letter-spacing: .08em; text-align: center; user-select: all; }

.chat { display: grid; gap: .45em; grid-template-columns: minmax(0, 1fr); }
.lines { height: min(10em, 28cqh); padding: .4em .6em; overflow: auto; border-radius: .6em; overflow-wrap: anywhere; background: #0004; }
/* A heap of accents must not cover the lines around it. */
.lines p { overflow: hidden; }
.lines b { color: var(--accent); }
.reactions { display: flex; gap: .25em; }
.reactions button { flex: 1; padding: 0; font-size: 1.15em; min-height: 2.3em; }
.chat input[type=text], .door details input[type=text] { flex: 1; min-width: 0; width: 8em; }
.with-badge { position: relative; }
[data-unread]::after { content: attr(data-unread); position: absolute; top: 0; right: -.1em; padding: 0 .35em; border-radius: 1em; font-size: .72em; font-weight: 700;
  color: #241c00; background: var(--accent); pointer-events: none; }
.reaction { position: absolute; left: 0; top: 50%; z-index: 5; pointer-events: none; }
.reaction i { position: absolute; translate: -8% -50%; font: 34px/1 sans-serif; }
@media (prefers-reduced-motion: no-preference) { .reaction i { animation: pop .25s ease-out; } }
@keyframes pop { from { scale: .2; } }
`;
