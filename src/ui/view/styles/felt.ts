/** The felt, and all that lies on it. The sizes of texts and their padding are those that the geometry reckons with. */
export const FELT = `
.felt {
  grid-area: felt; position: relative; overflow: hidden; user-select: none; -webkit-user-select: none;
  background:
    radial-gradient(120% 95% at 50% 42%, #ffffff1c, #fff0 45%, #0007),
    repeating-conic-gradient(#ffffff05 0 25%, #0000000a 0 50%) 0 0 / 4px 4px, var(--felt);
}
.layers { height: 100%; will-change: transform; }
.cloth { line-height: 1.2; text-align: center; text-rendering: geometricPrecision; overflow-wrap: anywhere; }
.flights { position: absolute; inset: 0; z-index: 2; pointer-events: none; }
.plate, .avatar, .avatar > svg, .dealer, .zone, .card, .face, .ghost, .target, .signs, .trump, .foot, .zone > .badge, .zone > small, dl, .middle, .carried, .confetti, .bubble, .bubble i, .banner { position: absolute; }
.plate, .signs, .foot { display: flex; flex-wrap: wrap; place-content: center; }
.felt :is(button, .own .hand .card) { touch-action: none; pointer-events: auto; }
.middle { display: grid; place-items: center; pointer-events: none; }
slot { pointer-events: auto; }
dl { display: grid; grid-template-columns: auto auto; gap: 6px 14px; place-content: safe center; overflow: auto; text-align: start; }
dt { font-weight: 600; text-align: end; }

.plate {
  --ring: var(--team, #fff5); column-gap: .6em; border-radius: .8em; pointer-events: none;
  background: color-mix(in srgb, var(--panel) 72%, transparent); box-shadow: inset 0 0 0 1px var(--team, #fff2);
}
.plate > span { font-size: .88em; opacity: .88; }
.name { width: 100%; font-weight: 600; color: var(--team); }
.avatar { top: .3em; left: calc(50% - 1.2em); width: 2.4em; height: 2.4em; border-radius: 50%; box-shadow: 0 0 0 .12em var(--ring); }
.avatar > svg { inset: 0; overflow: visible; }
.avatar circle { fill: none; stroke: var(--accent); stroke-width: 5; stroke-dasharray: 1; }
.wide { justify-content: start; padding: 0 .7em 0 3.4em; border-radius: 1.6em; text-align: left; }
.wide .avatar { top: calc(50% - 1.2em); left: .4em; }
.tall { align-content: start; padding: 2.1em .4em 0; }
.tall .avatar { top: .25em; left: calc(50% - .9em); width: 1.8em; height: 1.8em; }
.dense { padding: 0 .3em; }
.dense .name { padding: 0 .6em 0 1.4em; }
.dense .avatar { left: .3em; width: 1.15em; height: 1.15em; }
.must-move .plate { --ring: var(--accent); background: var(--panel); box-shadow: 0 0 0 2px var(--accent), 0 0 1em #ffd25766; }
.must-move .name { color: var(--accent); }
.avatar.timed { --ring: #fff3; }
.dealer {
  top: -.25em; right: -.25em; min-width: 1.5em; border-radius: 1em; font: 700 .8em/1.5 system-ui; text-align: center;
  color: var(--ink); background: var(--paper); box-shadow: 0 1px 2px #000a;
}
.wide .dealer { inset: calc(50% + .3em) auto auto 2.4em; }
:is(.out, .sits-out) .plate { background: #0003; box-shadow: none; }
:is(.out, .sits-out) .avatar { opacity: .4; }

.signs { gap: .2em .4em; font-size: calc(.88 * var(--em)); font-weight: 600; }
.signs > span { padding: .2em .7em; border-radius: .8em; background: #0005; }
.signs .chip { padding: 0 .1em; }
.signs > .suit { color: var(--ink); background: var(--paper); }
.trump { padding: calc(var(--card) * .14); border-radius: 50%; background: var(--paper); box-shadow: 0 0 0 2px var(--accent), 0 2px 5px 2px #0006; }

.zone { pointer-events: none; --corner: calc(var(--card) * .08); }
.trick { isolation: isolate; }
.empty:is(.stack, .column):not(.overlays)::before, .tray::before, .cell::before {
  content: ''; position: absolute; left: calc(50% - var(--card) / 2); width: var(--card); height: calc(var(--card) * 1.4);
  border-radius: var(--corner); background: #0000001c; box-shadow: inset 0 0 0 1.5px #ffffff2e;
}
.zone:is(.tray, .cell)::before { inset: 0; width: auto; height: auto; }
.cell::before { background: #fff2; }
.cell.faint::before { background: #0003; box-shadow: none; }
.cell.closed::before { background: repeating-linear-gradient(45deg, #0008 0 5px, #0003 5px 10px); }
.zone > small { top: 0; left: calc(50% - var(--card) / 2); display: grid; place-content: center; width: var(--card); height: calc(var(--card) * 1.4); font-weight: 600; color: #fffa; }
.cell > small { inset: 1px auto auto 3px; width: auto; height: auto; font-size: .75em; font-weight: 400; color: inherit; }
.foot { align-content: start; gap: 0 .3em; padding-top: .3em; font-size: .88em; }
.badge { padding: 0 .45em; border-radius: .7em; font-weight: 600; background: var(--panel); }
.zone > .badge { z-index: 1; bottom: -2px; left: 50%; translate: -50%; padding: .1em .35em; font-size: .8em; white-space: nowrap; box-shadow: 0 0 0 1px #fff5; }
.cell > .badge { left: auto; right: 0; translate: none; }
.badge.loud { color: #241c00; background: var(--accent); }

.card, .target { padding: 0; border: 0; background: none; }
.face { top: 0; left: 0; width: var(--card); height: calc(var(--card) * 1.4); border-radius: var(--corner); box-shadow: 0 1px 3px #0007; pointer-events: none; }
.face, .ghost { overflow: hidden; color: var(--ink); background: var(--paper); }
.face > *, .ghost > * { display: block; width: 100%; height: 100%; }
.face::after { position: absolute; inset: 0; border-radius: inherit; }
.deep.stack .card:not(.card + *) .face { box-shadow: -1px 1px #b9b5aa, -2px 2px #f4f1e8, -2px 3px 3px #0008; }
:is(.choosing .card:not(.offered, .selected, .lit), .closed, .out, .sits-out) .face::after { content: ''; background: color-mix(in srgb, var(--felt) 22%, transparent); }
.card.offered .face { box-shadow: 0 0 0 2px var(--accent), 0 1px 3px #0007; }
.affected .face { box-shadow: 0 0 0 3px #ff7a5c; }
.card.selected .face { translate: 0 -10%; box-shadow: 0 0 0 3px var(--mark), 0 4px 8px #0008; }
.column .card.selected .face { translate: none; }
.card.lifted { opacity: 0; }
.card.pending .face { translate: 0 -11%; outline: 2px dashed var(--mark); outline-offset: 1px; }
.card.lit .face { translate: 0 -6%; box-shadow: 0 0 0 3px var(--mark), 0 0 10px 2px var(--mark); }
.card.remembered .face::after { content: ''; border: solid #1e4b8f99; border-width: 1px 1px calc(var(--card) * .16); background: #1e4b8f26; }
.card.fresh .face::before { content: ''; position: absolute; inset: 0; background: linear-gradient(#ffc83d80, #ffc83d14 60%); mix-blend-mode: multiply; }
.target { inset: 0; border-radius: var(--corner, 1em); }
.column .target { height: var(--reach); }
.target.offered { box-shadow: 0 0 0 2px var(--accent), 0 0 10px 2px #ffd25766; background: #ffd25722; }
.cell .target.offered { box-shadow: inset 0 0 0 1.5px var(--accent); }
.target.selected, .zone.pending .target { box-shadow: 0 0 0 3px var(--mark); }
:is(.card, .target).hinted::after {
  content: ''; position: absolute; z-index: 1; top: -9px; left: 4px; width: 10px; height: 10px;
  border: 2px solid #000; border-radius: 50%; background: var(--mark);
}

.ghost { top: 0; left: 0; visibility: hidden; transform-origin: 0 0; border-radius: 8% / 5.7%; box-shadow: 0 4px 10px #0007; }
.carried { will-change: translate; }
.carried .ghost { visibility: visible; box-shadow: 0 8px 18px #0008; }
.confetti { top: 0; width: 9px; height: 14px; transform: translateY(-20px); }
.bubble, .banner {
  z-index: 3; display: grid; align-content: center; padding: 0 .7em; border-radius: .8em; font-weight: 600;
  color: var(--ink); background: #fff3cf; box-shadow: 0 2px 8px #0009; pointer-events: none;
}
.bubble i { z-index: -1; width: .8em; height: .8em; margin: -.4em; rotate: 45deg; background: inherit; }
.banner { font-size: 1.2em; color: var(--text); background: var(--panel); box-shadow: 0 0 0 2px var(--accent), 0 4px 14px #000a; }
@keyframes appear { from { opacity: 0; scale: .8; } }
@keyframes tick { to { stroke-dashoffset: 1; stroke: #ff5c47; } }
@media (prefers-reduced-motion: no-preference) {
  .own .card { transition: left .18s; }
  .face { transition: translate .12s; }
  .bubble, .banner { animation: appear .16s; }
  .avatar circle { animation: tick linear forwards; }
}
@media (hover: hover) { .hand .card.offered:not(.selected):hover .face { translate: 0 -4%; } }
@media (forced-colors: active) { .felt { forced-color-adjust: none; } }
`;
