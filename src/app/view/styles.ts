// The app's styles. They live in its shadow root, so they reach nothing else, and the page's own do not reach in.
export const STYLES = `
:host { all: initial; display: block; position: relative; width: 100%; height: 100%; container-type: size; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
.app {
  --panel: var(--cardtable-panel, #10231c);
  --text: var(--cardtable-text, #f4f1e8);
  --accent: var(--cardtable-accent, #ffd257);
  --raised: color-mix(in srgb, var(--text) 7%, var(--panel));
  --line: color-mix(in srgb, var(--text) 20%, transparent);
  --soft: color-mix(in srgb, var(--text) 74%, var(--panel));
  position: absolute; inset: 0; color-scheme: dark;
  font: clamp(15px, .5cqw + 9px, 22px)/1.35 var(--cardtable-font, system-ui, sans-serif);
  color: var(--text); background: var(--panel); overflow-wrap: break-word; -webkit-tap-highlight-color: transparent;
}
h1, h2, h3, p, ul, fieldset { min-width: 0; margin: 0; padding: 0; border: 0; list-style: none; }
h1, h2 { font-size: 1.2em; line-height: 1.2; }
h1:focus { outline: none; }
h3 { margin: 1.2em 0 .4em; font-size: 1em; color: var(--accent); }
small { display: block; font-size: .85em; font-weight: 400; color: var(--soft); }
button, select, input { font: inherit; color: inherit; touch-action: manipulation; }
button, select, input[type=text], input[type=number], input[readonly], .segments span {
  min-height: 2.7em; max-width: 100%; padding: .3em .85em; border: 1px solid var(--line); border-radius: .6em; background: var(--raised);
}
/* A phone zooms in on a field with smaller letters. */
select, input { font-size: max(1em, 16px); }
button, summary, label { cursor: pointer; }
:focus-visible, .segments :focus-visible + span { outline: 3px solid var(--text); outline-offset: 2px; }
.primary { border-color: transparent; font-weight: 700; color: #241c00; background: var(--accent); }
.quiet { padding: 0; border: 0; color: var(--accent); background: none; }
.icon { flex: none; display: grid; place-items: center; width: 2.7em; padding: 0; border: 0; background: none; }
.icon svg { width: 1.4em; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.row, .heading, .actions { display: flex; gap: .5em; align-items: center; }
.heading > :is(h1, h2) { flex: 1; }
.screen, .table-screen { position: absolute; inset: 0; }
.screen { overflow: auto; }
[slot=header] { gap: 0; }
[slot=header] .icon { width: 2.3em; min-height: 2.3em; }
.centred { flex-wrap: wrap; justify-content: center; }

.picker { display: grid; gap: 1.3em; align-content: start; min-height: 100%; padding: clamp(.8em, 3cqw, 2.2em) max(clamp(.8em, 3cqw, 2.2em), 50% - 42em) 2.5em;
  grid-template-columns: minmax(0, 1fr); background: radial-gradient(90% 22em at 50% 0, #2a8f6040, transparent); }
.top, .top .row { flex-wrap: wrap; }
.top h1 { flex: 1 1 auto; font-size: clamp(1.45em, 4cqw, 2.3em); letter-spacing: -.02em; }
section > .heading { min-height: 2.4em; }
.tiles { display: grid; gap: clamp(.7em, 1.6cqw, 1.3em); grid-template-columns: repeat(auto-fill, minmax(clamp(8.8em, 21cqw, 14em), 1fr)); }
.few { grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 28em)); justify-content: center; }
.tile { display: flex; flex-direction: column; border-radius: .9em; background: var(--raised); box-shadow: 0 0 0 1px #ffffff12, 0 .3em .9em #0005; }
.play { position: relative; flex: 1; display: flex; flex-direction: column; align-items: stretch; padding: 0 0 .55em; border: 0; border-radius: .9em .9em 0 0; text-align: start; background: none; }
.play b { padding: .5em .65em 0; font-size: 1.13em; line-height: 1.2; }
.play small { padding: .1em .85em 0; }
.picture { position: relative; aspect-ratio: 100/66; overflow: hidden; border-radius: inherit;
  background: radial-gradient(at 50% 35%, hsl(var(--hue) 52% 33%), hsl(var(--hue) 58% 17%)); }
.picture span { position: absolute; aspect-ratio: 5/7; translate: -50% -50%; border-radius: 8%/6%; background: #0003; }
.picture [data-card] { box-shadow: 0 1px .3em #0007; transition: translate .2s; }
.links { display: flex; flex-wrap: wrap; border-top: 1px solid #ffffff14; font-size: .87em; }
.links button { flex: 1 1 auto; min-height: 3em; padding: 0 .5em; border: 0; color: var(--soft); background: none; }
.stored-games { display: grid; gap: .5em; grid-template-columns: repeat(auto-fill, minmax(min(100%, 16em), 1fr)); }
.stored-games li { display: flex; align-items: center; border-inline-start: 3px solid var(--accent); border-radius: .6em; background: var(--raised); }
.stored { position: relative; flex: 1; min-width: 0; padding: .45em .8em; border: 0; text-align: start; background: none; }

dialog { width: min(36em, 100%); margin: auto; padding: 0; border: 1px solid var(--line); border-radius: 1em; color: inherit; background: var(--panel); }
dialog { max-width: calc(100vw - .8em); max-height: min(52em, 100dvh - .8em); overflow: hidden; box-shadow: 0 1em 3em #000a; }
dialog[open], form { display: flex; flex-direction: column; min-height: 0; }
dialog::backdrop { background: #000a; }
.small { width: 22em; }
.small h2 { font-size: 1.05em; }
dialog > .heading { padding: .5em .5em .3em 1.1em; }
.body { position: relative; padding: .2em 1.1em 1em; overflow: auto; scroll-padding-bottom: 4em; outline-offset: -3px; }
.body > input { width: 100%; }
.menu { display: grid; gap: .45em; }
.menu button { text-align: start; }
.actions { flex-wrap: wrap; justify-content: end; padding: .7em 1.1em; border-top: 1px solid var(--line); }
.actions .primary { min-width: 8em; }
.rules p { margin: .7em 0; line-height: 1.5; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .5em .25em; border-bottom: 1px solid var(--line); text-align: end; }
th:first-child { text-align: start; }
thead { font-size: .85em; color: var(--soft); }

.field { display: flex; flex-wrap: wrap; column-gap: 1em; align-items: center; }
.field, .many, .fold { position: relative; padding: .5em 0; border-top: 1px solid #ffffff14; }
.changed::before { content: ''; position: absolute; inset: .6em auto .6em -.65em; width: 3px; border-radius: 2px; background: var(--accent); }
.words { position: relative; flex: 1 1 9em; padding: .2em 0; }
.words label::after { content: ''; position: absolute; inset: 0; }
.field input[type=checkbox] { width: 1.5em; height: 1.5em; margin: .3em; accent-color: var(--accent); }
input[type=number] { width: 6.5em; }
input[type=text] { width: 12em; }
[aria-invalid=true] { border-color: #ffb4a2 !important; }
.problem { flex-basis: 100%; color: #ffb4a2; }
.actions .problem:empty { position: absolute; }
summary { padding: .4em 0; }
.fold > summary, legend { font-weight: 600; }
legend { padding: .6em 0 .35em; }
.segments { display: flex; flex-wrap: wrap; gap: .35em; margin-bottom: .4em; }
.segments label { position: relative; flex: 1 0 auto; }
.segments input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
.segments span { display: grid; place-items: center; min-width: 2.7em; }
.segments :checked + span { border-color: transparent; color: #241c00; background: var(--accent); }
.ranks { display: grid; gap: .4em 1em; grid-template-columns: repeat(auto-fill, minmax(7em, 1fr)); padding: .3em 0; }
.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr)); }
.ranks label { display: grid; grid-template-columns: 1.7em minmax(0, 1fr); align-items: center; }
.pinned { position: sticky; bottom: -1em; color: var(--accent); background: var(--panel); }
.pinned p:not(:empty) { padding: .5em 0; border-top: 1px solid var(--line); }

.notices { position: absolute; inset: 3.2em .6em auto; display: grid; justify-items: center; pointer-events: none; }
.notice { max-width: 34em; padding: .55em 1em; border-radius: .7em; color: #1b1d24; background: #fffdf8; box-shadow: 0 .2em 1em #0009; }
.notice button { margin-inline-start: .7em; color: var(--text); pointer-events: auto; }

@media (hover: hover) {
  button:not(.play):hover, .segments input:hover + span { filter: brightness(1.2); }
  .tile:has(.play:hover) { box-shadow: 0 0 0 2px var(--accent), 0 .3em .9em #0005; }
}
@media (hover: hover) and (prefers-reduced-motion: no-preference) { .play:hover [data-card] { translate: -50% -54%; } }
@media (forced-colors: active) { .segments :checked + span { outline: 3px solid Highlight; } .tile { border: 1px solid; } }
`;
