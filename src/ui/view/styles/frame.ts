/** What all parts share, the bar and the panel. */
export const FRAME = `
:host { all: initial; display: block; width: 100%; height: 100%; container-type: size; }
* { box-sizing: border-box; }
.table {
  --felt: var(--cardtable-felt, #17603f);
  --panel: var(--cardtable-panel, #10231c);
  --text: var(--cardtable-text, #f4f1e8);
  --accent: var(--cardtable-accent, #ffd257);
  --mark: var(--cardtable-mark, #6fe0ff);
  --paper: var(--cardtable-card, #fffdf8);
  --ink: var(--cardtable-black, #1b1d24);
  --raised: color-mix(in srgb, var(--text) 13%, var(--panel));
  position: relative; isolation: isolate; display: grid; height: 100%; overflow: hidden;
  grid-template: 'bar' auto 'felt' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
  font: 15px/1.3 var(--cardtable-font, system-ui, sans-serif);
  color: var(--text); background: var(--panel); color-scheme: dark; scrollbar-width: thin;
  -webkit-tap-highlight-color: transparent;
}
[data-felt=blue] { --felt: #1b4f7d; --panel: #0e1d2c; }
[data-felt=red] { --felt: #7a2230; --panel: #281014; }
[data-felt=grey] { --felt: #434a53; --panel: #191c20; }
[data-team='0'] { --team: #7fd4ff; }
[data-team='1'] { --team: #ffa47a; }
[data-team='2'] { --team: #d2b0ff; }
[data-team='3'] { --team: #b6ec7d; }
p, dl, dd, ol, ul { margin: 0; padding: 0; list-style: none; }
button { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; }
:focus { outline: none; }
:is(.button, input, summary, .target, .news, .sheet, .pages, dl):focus-visible, .card:focus-visible .face {
  outline: 3px dashed #fff; outline-offset: 2px; box-shadow: 0 0 0 6px #000b;
}
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.chip { padding: 0 .22em; border-radius: .22em; white-space: nowrap; color: var(--ink); background: var(--paper); }
.chip:is(.hearts, .diamonds) { color: var(--cardtable-red, #c2162b); }
[data-pack=four-colour] .chip.diamonds { color: #1459b8; }
[data-pack=four-colour] .chip.clubs { color: #0b6e38; }
.note { flex: none; font-size: .87em; }
.note.bad { font-weight: 600; color: #ffb4a2; }

.button {
  min-width: 44px; min-height: 40px; padding: 4px 14px; border: 1px solid #fff3; border-radius: 10px;
  font-weight: 500; background: var(--raised);
}
.button:active { translate: 0 1px; }
.button.primary { border-color: transparent; font-weight: 700; color: #241c00; background: var(--accent); }
.button.hinted { box-shadow: 0 0 0 3px var(--mark); }
.button[aria-disabled=true] { opacity: .45; cursor: default; }
@media (hover: hover) { .button:hover { filter: brightness(1.18); } }

/* The second half of a double click lands on whatever came in the button's place, and would select its text. */
.dock, .bar { user-select: none; -webkit-user-select: none; }
.note, input { user-select: text; -webkit-user-select: text; }
.bar { grid-area: bar; display: flex; gap: 4px; align-items: center; padding: 2px 4px 2px 8px; }
.heading { flex: 1 1 0; min-width: 0; display: flex; gap: 6px; align-items: center; }
.title { min-width: 0; overflow-wrap: anywhere; line-height: 1.05; }
.tools { display: flex; flex-wrap: wrap; }
.tool { display: grid; place-items: center; min-width: 38px; min-height: 38px; padding: 0; border: 0; background: none; }
.tool[aria-expanded=true] { color: var(--accent); background: var(--raised); }
.tool svg { width: 22px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.tool span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); font-size: .75em; line-height: 1.1; }

.panel { grid-area: felt; z-index: 3; display: none; flex-direction: column; min-height: 0; background: var(--panel); }
.panel.open { display: flex; }
.panel > .button { align-self: center; margin: 6px; }
.pages { flex: 1; min-height: 0; padding: 8px 14px; overflow: auto; overflow-wrap: anywhere; font-size: .93em; }
.pages > p { margin-bottom: .7em; line-height: 1.45; }
.pages > .button { min-height: 32px; margin-bottom: 6px; }
.pages ol li { padding: 4px 0 4px 8px; border-bottom: 1px solid #fff1; border-left: 3px solid transparent; }
.pages ol .recent { border-left-color: var(--accent); }
summary { padding: 8px 0; font-weight: 600; cursor: pointer; }
fieldset { display: flex; flex-wrap: wrap; gap: 6px; min-width: 0; margin: 0 0 12px; padding: 0; border: 0; }
legend { padding: 0 0 4px; font-weight: 600; }
label { display: flex; gap: 6px; align-items: center; min-height: 38px; padding: 0 12px 0 8px; border-radius: 10px; background: var(--raised); cursor: pointer; }
input { margin: 0; accent-color: var(--accent); }
`;

/** How the parts are arranged at each size. */
export const SIZES = `
@container (max-width: 420px) { .title { font-size: 13px; } .heading { gap: 2px; } }
@container (max-width: 350px) {
  .title { font-size: 11px; }
  .table { font-size: 14px; }
  .tool { min-width: 32px; }
  th, td { padding-inline: 3px; }
  td:last-child { font-size: .85em; }
  .buttons { column-gap: 4px; }
  .dock .button { padding-inline: 8px; }
  .crowded .button { min-width: 36px; padding-inline: 5px; font-size: 13px; }
}
@container (max-height: 600px) { th, td { padding-block: 1px; } }
@container (min-height: 760px) and (max-width: 699px) { .news { --lines: 3; } }
@container (min-width: 700px) {
  .tool { gap: 1px; padding: 4px 8px; }
  .tool span { position: static; width: auto; height: auto; overflow: visible; clip-path: none; }
}
@container (min-width: 1000px) and (min-height: 481px) {
  .table { grid-template: 'felt bar' auto 'felt panel' minmax(0, 1fr) 'dock panel' auto / minmax(0, 1fr) 21em; }
  .table[data-sheet=true] { grid-template-areas: 'felt bar' 'felt panel' 'felt dock'; }
  .dock.with-sheet { max-height: 75cqh; border-top: 1px solid #fff3; }
  .bar { flex-direction: column; align-items: stretch; padding: 8px; }
  .heading { flex: none; font-size: 1.25em; }
  .tool { flex: auto; padding-inline: 4px; }
  .panel { grid-area: panel; display: flex; }
  .with-log > .button { display: none; }
}
@container (min-width: 1800px) and (min-height: 1000px) { .table { font-size: 19px; } }
@container (max-height: 480px) and (min-aspect-ratio: 6/5) {
  .table { grid-template: 'felt bar' auto 'felt dock' minmax(0, 1fr) / minmax(0, 1fr) clamp(190px, 28%, 260px); }
  .table[data-sheet=true] { grid-template-columns: minmax(0, 1fr) clamp(220px, 36%, 320px); }
  .bar { flex-direction: column; align-items: stretch; gap: 0; }
  .heading { flex: none; min-height: 30px; }
  .tool { flex: auto; min-width: 30px; padding: 0; }
  .tool span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .dock { min-height: 0; max-height: none; justify-content: end; padding-bottom: 10px; }
  .news { flex: 1 1 0; height: auto; min-height: 1.3em; }
  .choices { flex-direction: column; }
  table { font-size: 12px; }
}
`;
