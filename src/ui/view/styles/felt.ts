/** The felt, and all that lies on it. */
export const FELT = `
.felt {
  grid-area: felt; position: relative; overflow: hidden; user-select: none; -webkit-user-select: none;
  background: var(--felt); box-shadow: inset 0 0 90px #0007;
}
.flights { position: absolute; inset: 0; z-index: 2; pointer-events: none; }
.mat, .plate, .zone, .card, .face, .ghost, .target, .signs, .badge, .caption, dl, .cell small { position: absolute; }
.mat { border-radius: 12px; background: #0003; }
.must-move .mat { box-shadow: inset 0 0 0 2px color-mix(in srgb, var(--accent) 70%, transparent); }
.plate {
  display: flex; flex-wrap: wrap; gap: 0 8px; align-items: baseline; align-content: center; justify-content: center;
  padding: 3px 6px 0; overflow: hidden; font-size: 12px; line-height: 15px; white-space: nowrap; pointer-events: none;
}
.seat:not(.own) .plate { align-content: start; }
.name { max-width: 100%; overflow: hidden; font-size: 14px; line-height: 18px; text-overflow: ellipsis; }
.must-move .name { color: var(--accent); }
.signs { display: flex; gap: 6px; align-items: center; justify-content: center; font-size: 13px; white-space: nowrap; }
.signs > span { padding: 2px 9px; overflow: hidden; border-radius: 11px; text-overflow: ellipsis; background: var(--panel); }
.signs > .suit { flex: none; max-width: 50%; font-size: 15px; font-weight: 700; line-height: 20px; color: var(--cardtable-black, #1b1d24); background: var(--cardtable-card, #fffdf8); }
.signs > .suit.red { color: var(--cardtable-red, #c2162b); }
.suit i { display: inline-block; width: 13px; height: 13px; margin-inline-end: 5px; border: 1px solid #0008; border-radius: 50%; vertical-align: -1px; }
:is(.out, .sits-out) .face { filter: brightness(.6); }
:is(.out, .sits-out) .mat { background: none; box-shadow: inset 0 0 0 1px #0004; }
dl { display: grid; grid-template-columns: auto auto; gap: 6px 14px; place-content: safe center; overflow: auto; overflow-wrap: anywhere; }
dt { font-weight: 600; text-align: end; }

.zone { pointer-events: none; --corner: calc(var(--card) * .08); }
.empty:is(.stack, .column, .row):not(.overlays)::before, .cell::before {
  content: ''; position: absolute; left: calc(50% - var(--card) / 2); width: var(--card); height: calc(var(--card) * 1.4);
  box-sizing: border-box; border: 1.5px solid #fff3; border-radius: var(--corner); background: #0002;
}
.cell::before { inset: 0; width: auto; height: auto; background: #fff2; }
.cell.faint::before { border-color: #fff1; background: #0003; }
.cell.closed::before { border-color: #0004; background: repeating-linear-gradient(45deg, #0008 0 5px, #0003 5px 10px); }
.cell small { top: 1px; left: 4px; font-size: 10px; }
.cell:not(.empty) small { display: none; }
.closed .face { filter: brightness(.72); }
.affected .face { box-shadow: 0 0 0 3px #ff7a5c; }
.caption { top: 100%; left: 50%; translate: -50% 3px; font-size: 12px; white-space: nowrap; }
.badge {
  bottom: -3px; min-width: 18px; padding: 0 4px; border-radius: 9px;
  font-size: 11px; font-weight: 700; line-height: 17px; text-align: center; white-space: nowrap; background: var(--panel);
}
.badge.loud { top: 2px; right: 2px; bottom: auto; color: #241c00; background: var(--accent); }

.card, .target { padding: 0; border: 0; background: none; }
button.card, .target { pointer-events: auto; }
.face {
  top: 0; left: 0; width: var(--card); height: calc(var(--card) * 1.4);
  border-radius: var(--corner); box-shadow: 0 1px 3px #0007; pointer-events: none;
}
.face > *, .ghost > * { display: block; width: 100%; height: 100%; }
.deep.stack .card:first-of-type .face { box-shadow: 1px 1px #b9b5aa, 2px 2px #f4f1e8, 3px 3px #b9b5aa, 3px 4px 4px #0007; }
.choosing .card:not(.offered, .selected) .face { filter: brightness(.74); }
.card.offered .face { box-shadow: 0 0 0 2px var(--accent), 0 1px 3px #0007; }
.card.selected .face { translate: 0 -12px; box-shadow: 0 0 0 3px var(--mark), 0 4px 8px #0008; }
.column .card.selected .face { translate: none; }
.target { inset: 0; border-radius: var(--corner, 12px); }
.target.offered { box-shadow: 0 0 0 2px var(--accent); background: #ffd25718; }
.target.selected { box-shadow: 0 0 0 4px var(--mark); }
:is(.card, .target).hinted::after {
  content: ''; position: absolute; z-index: 1; top: -7px; left: 4px; width: 14px; height: 14px;
  box-sizing: border-box; border: 2px solid #000; border-radius: 50%; background: var(--mark);
}
.ghost { top: 0; left: 0; visibility: hidden; transform-origin: 0 0; border-radius: 6%; box-shadow: 0 4px 10px #0007; }
@media (prefers-reduced-motion: no-preference) {
  .own .card { transition: left .18s; }
  .face { transition: translate .12s; }
}
@media (hover: hover) { .hand .card.offered:not(.selected):hover .face { translate: 0 -5px; } }
@media (forced-colors: active) { .felt { forced-color-adjust: none; } }

.layers { height: 100%; }
.felt :is(button, .own .hand) { touch-action: none; pointer-events: auto; }
.middle { position: absolute; display: grid; place-items: center; pointer-events: none; }
slot { pointer-events: auto; }
.dealer { width: 16px; height: 16px; border-radius: 50%; font: 700 11px/16px system-ui; text-align: center; color: var(--ink); background: var(--paper); }
.card.lifted { opacity: 0; }
.card.pending .face { translate: 0 -16px; opacity: .7; }
.card.lit .face { z-index: 1; filter: none; box-shadow: 0 0 0 3px var(--mark), 0 0 14px 3px var(--mark); }
.card.remembered .face { opacity: .72; outline: 2px dotted var(--ink); outline-offset: -3px; }
.card.fresh .face::after { content: ''; position: absolute; inset: 0 0 auto; height: 4px; border-radius: var(--corner) var(--corner) 0 0; background: var(--mark); }
.face, .ghost { overflow: hidden; color: var(--ink); background: var(--paper); }
.carried { position: absolute; will-change: translate; }
.carried .ghost { visibility: visible; box-shadow: 0 8px 18px #0008; }
.confetti { position: absolute; top: 0; width: 9px; height: 14px; transform: translateY(-20px); }
.bubble, .banner {
  position: absolute; z-index: 3; width: max-content; max-width: 200px; padding: 4px 9px; border-radius: 10px; translate: -50% 0;
  font-size: 13px; text-align: center; color: var(--ink); background: var(--paper); box-shadow: 0 2px 8px #0008; pointer-events: none;
}
`;
