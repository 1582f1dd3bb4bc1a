// The table's styles. They live in its shadow root, so they reach nothing else, and the page's own do not reach in.
export const STYLES = `
:host { all: initial; display: block; width: 100%; height: 100%; container-type: size; }
* { box-sizing: border-box; }
.table {
  --felt: var(--cardtable-felt, #17603f);
  --panel: var(--cardtable-panel, #10231c);
  --text: var(--cardtable-text, #f4f1e8);
  --accent: var(--cardtable-accent, #ffd257);
  --mark: var(--cardtable-mark, #6fe0ff);
  position: relative; isolation: isolate; display: grid; height: 100%; overflow: hidden;
  grid-template: 'bar' auto 'felt' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
  font: 15px/1.3 var(--cardtable-font, system-ui, sans-serif);
  color: var(--text); background: var(--panel);
  -webkit-tap-highlight-color: transparent;
}
p, dl, dd, ol { margin: 0; }
button { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; }
:focus { outline: none; }
.button:focus-visible, input:focus-visible, .target:focus-visible, .card:focus-visible .face, :is(.sheet, .pages, dl):focus-visible {
  outline: 3px dashed #fff; outline-offset: 2px; box-shadow: 0 0 0 6px #000b;
}
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.chip {
  padding: 0 .22em; border-radius: .22em; white-space: nowrap;
  color: var(--cardtable-black, #1b1d24); background: var(--cardtable-card, #fffdf8);
}
.chip.red { color: var(--cardtable-red, #c2162b); }

.button {
  min-width: 40px; min-height: 36px; padding: 4px 12px; border: 1px solid #fff4; border-radius: 9px;
  background: color-mix(in srgb, var(--text) 14%, var(--panel));
}
.button:hover { filter: brightness(1.15); }
.button.primary { border-color: transparent; font-weight: 600; color: #241c00; background: var(--accent); }
.button.hinted { box-shadow: 0 0 0 3px var(--mark); }
.button[aria-disabled=true] { opacity: .5; cursor: default; }
.bar { grid-area: bar; display: flex; flex-wrap: wrap; gap: 4px; align-items: center; justify-content: end; padding: 4px 8px; }
.title { flex: 1 1 0; min-width: 0; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.bar .button { min-height: 30px; padding: 2px 8px; font-size: 13px; }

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

/* The second half of a double click lands on whatever came in the button's place, and would select its text. */
.dock, .bar { user-select: none; -webkit-user-select: none; }
.note, input { user-select: text; -webkit-user-select: text; }
.dock {
  grid-area: dock; display: flex; flex-direction: column; gap: 4px; align-items: center; justify-content: center;
  min-height: 116px; max-height: 48cqh; padding: 5px 8px; text-align: center; overflow-wrap: anywhere;
}
.news { flex: none; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; max-width: 100%; overflow: hidden; font-size: 13px; }
.news.hint { color: var(--mark); }
.crowded .news:not(.hint) { display: none; }
.status { font-weight: 600; }
.status.refusal { color: #ffb4a2; }
.status.verdict { font-size: 17px; color: var(--accent); }
.note { flex: none; font-size: 13px; }
.note.bad { font-weight: 600; color: #ffb4a2; }
.connection { position: absolute; z-index: 4; top: 44px; left: 8px; max-width: calc(100% - 16px); padding: 6px 12px; border-radius: 9px; background: var(--panel); box-shadow: 0 0 0 2px #ffb4a2; }
.clock { display: inline-block; white-space: pre; font-variant-numeric: tabular-nums; color: var(--accent); }
.buttons { display: flex; flex-wrap: wrap; gap: 4px 6px; justify-content: center; min-height: 42px; padding: 3px; overflow: auto; }
.amount { flex: none; display: flex; gap: 10px; align-items: center; width: 100%; max-width: 420px; }
.amount [type=range] { flex: 1; min-width: 0; height: 32px; margin: 0; accent-color: var(--accent); }
.amount [type=number] {
  width: 6.5em; height: 32px; padding: 0 6px; border: 1px solid #fff8; border-radius: 9px;
  font: inherit; font-size: 16px; text-align: end; color: inherit; background: #0005;
}
.buttons:empty { min-height: 0; padding: 0; }
.crowded .button { min-height: 34px; padding: 2px 8px; }
.sheet { width: 100%; max-width: 560px; min-height: 44px; overflow: auto; }
.sheet ~ .buttons { flex: none; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 2px 6px; text-align: end; white-space: nowrap; }
tr > :first-child { max-width: 110px; overflow: hidden; text-align: start; text-overflow: ellipsis; }
thead th { font-size: 12px; font-weight: 400; }
tbody tr { border-top: 1px solid #fff2; }
.detail { width: 100%; font-size: 12px; text-align: start; white-space: normal; }
.winner { color: var(--accent); }

.panel { grid-area: felt; z-index: 3; display: none; flex-direction: column; min-height: 0; background: var(--panel); }
.panel.open { display: flex; }
.panel > .button { align-self: center; margin: 6px; }
.pages { flex: 1; min-height: 0; padding: 8px 14px; overflow: auto; overflow-wrap: anywhere; font-size: 14px; }
.pages p { margin-bottom: .7em; line-height: 1.45; }
.pages ol { padding: 0; list-style: none; }
.pages li { padding: 4px 0; border-bottom: 1px solid #fff1; }

@container (max-width: 350px) {
  .dock { font-size: 14px; }
  .buttons { column-gap: 4px; }
  .dock .button { padding-inline: 7px; }
  .crowded .button { padding-inline: 5px; font-size: 13px; }
}
@container (max-height: 600px) { th, td { padding-block: 0; font-size: 13px; } }
@container (max-width: 400px) { .bar .button { padding: 2px 6px; font-size: 12px; } }
@container (min-width: 700px) { .dock { min-height: 100px; } .news { -webkit-line-clamp: 1; } }
@container (min-width: 1000px) and (min-height: 481px) {
  .table { grid-template: 'felt bar' auto 'felt panel' minmax(0, 1fr) 'dock panel' auto / minmax(0, 1fr) 280px; }
  .title { flex-basis: 100%; padding: 6px; font-size: 19px; }
  .bar { justify-content: start; }
  .panel { grid-area: panel; display: flex; }
  .panel > .button { display: none; }
}
@container (max-height: 480px) and (min-aspect-ratio: 6/5) {
  .table { grid-template: 'felt bar' auto 'felt dock' minmax(0, 1fr) / minmax(0, 1fr) clamp(170px, 28%, 260px); }
  .title { flex-basis: 100%; }
  .bar { justify-content: start; }
  .dock { min-height: 0; max-height: none; }
  .news { -webkit-line-clamp: 5; }
  th, td { padding: 2px 3px; font-size: 12px; }
}
`;
