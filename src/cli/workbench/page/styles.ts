export const STYLES = `
:root { --back: #14171c; --raised: #1f242c; --line: #39414d; --text: #e9edf2; --soft: #a6b0bd; --accent: #ffd257; --good: #7be09b; --bad: #ffb4a2; color-scheme: dark; }
* { box-sizing: border-box; }
body { display: grid; grid-template: 'header aside' auto 'main aside' minmax(0, 1fr) 'footer aside' auto / minmax(0, 1fr) clamp(300px, 29vw, 440px);
  height: 100dvh; margin: 0; font: 14px/1.4 system-ui, sans-serif; color: var(--text); background: var(--back); }
h1, h2, p, ol, figure, pre, dl, dd { margin: 0; padding: 0; }
h1 { margin-right: auto; font-size: 1.15em; }
h2 { font-size: 1em; }
code, pre, textarea { font: .9em/1.4 ui-monospace, monospace; }
pre { white-space: pre-wrap; }
button, select, input, textarea { color: inherit; }
button, select, input { font: inherit; }
button, select, textarea, .setup input { max-width: 100%; padding: .35em .7em; border: 1px solid var(--line); border-radius: 6px; background: var(--raised); }
button, summary { cursor: pointer; }
button:disabled { opacity: .55; cursor: default; }
input { accent-color: var(--accent); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
.primary { border-color: transparent; font-weight: 600; color: #241c00; background: var(--accent); }
.soft { color: var(--soft); font-weight: 400; }
.problem { color: var(--bad); }
.row { display: flex; flex-wrap: wrap; gap: .4em .6em; align-items: center; }
header, footer { padding: .5em .8em; }
header { grid-area: header; }
footer { grid-area: footer; display: grid; gap: .4em; }
.scrubber { flex-wrap: nowrap; gap: .3em; }
.scrubber input { flex: 1; min-width: 0; }
output { min-width: 8.5em; text-align: end; font-variant-numeric: tabular-nums; }

main { grid-area: main; position: relative; min-height: 0; }
.tables { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); grid-auto-rows: minmax(min(100%, 480px), 1fr); gap: .5em; height: 100%; padding: 0 .5em; overflow: auto; }
.phones { grid-template-columns: repeat(auto-fit, 360px); grid-auto-rows: max-content; justify-content: safe center; }
figure { display: flex; flex-direction: column; min-width: 0; }
figcaption { font-size: .85em; color: var(--soft); }
.table { flex: 1; min-height: 0; overflow: hidden; border-radius: 8px; }
.phones .table { flex: none; height: 640px; }
.truth { grid-column: 1 / -1; padding: .6em; overflow: auto; }
.truth dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .5em 1em; margin-top: .6em; overflow-wrap: anywhere; }
.notices { position: absolute; z-index: 10; inset: 1.6em 1em auto; display: grid; gap: .5em; justify-items: center; pointer-events: none; }
.notice { display: grid; gap: .45em; justify-items: start; width: min(100%, 52em); padding: .7em 1em; border: 2px solid var(--accent); border-radius: 8px;
  overflow-wrap: anywhere; background: var(--back); box-shadow: 0 .3em 1.5em #000c; pointer-events: auto; }
.mistake { border-color: var(--bad); }
.source { font-size: .92em; }
.source b { color: var(--accent); font-weight: 400; }

aside { grid-area: aside; display: flex; flex-direction: column; min-height: 0; border-left: 1px solid var(--line); }
nav { display: flex; }
nav button { flex: 1 1 auto; padding: .8em .2em; border: 0; border-bottom: 2px solid var(--line); border-radius: 0; color: var(--soft); background: none; }
nav [aria-pressed=true] { border-color: var(--accent); color: var(--text); }
.panel { flex: 1; display: flex; flex-direction: column; gap: .7em; padding: .7em; overflow: auto; overflow-wrap: anywhere; }
.steps { list-style: none; }
.steps button { display: grid; width: 100%; border-color: transparent; text-align: start; background: none; }
.steps [aria-current=true] { border-color: var(--accent); background: var(--raised); }
.steps details { padding: .3em .7em; }
.change { color: var(--good); }
.offer { display: grid; gap: .35em; }
.offer h2 span { font-weight: 400; color: var(--bad); }
.offer.on h2 span { color: var(--good); }
.obstacle { display: grid; gap: .3em; margin-top: .3em; padding: .4em .6em; border-left: 3px solid var(--line); background: var(--raised); }
.some, .chips { display: flex; flex-wrap: wrap; gap: 3px; }
.some:empty { display: none; }
.some span { padding: 0 .4em; border: 1px solid var(--line); border-radius: 4px; }
.chip { min-width: 2.3em; padding: .1em .25em; border: 1px solid transparent; border-radius: 4px; text-align: center; color: #16181d; background: #fff; }
.chip.red { color: #b3151b; }
.chip.remembers { background: #ffe9a8; }
.chip.guesses { border-color: var(--line); color: var(--soft); background: var(--raised); }
.chip.guesses.red { color: var(--bad); }
.chip[aria-pressed=true] { outline: 2px solid var(--accent); outline-offset: 0; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3em; border-bottom: 1px solid var(--line); text-align: end; }
tr > :first-child { text-align: start; }
tr > :not(:first-child) { white-space: nowrap; }
.setup, .setup label, dialog form { display: grid; gap: .6em; }
.setup label { gap: .15em; }
dialog { width: 52em; border: 1px solid var(--line); border-radius: 8px; color: inherit; background: var(--back); }
dialog::backdrop { background: #000a; }

@media (max-width: 760px) {
  body { grid-template: 'header' auto 'main' 80dvh 'footer' auto 'aside' 80dvh / minmax(0, 1fr); height: auto; }
  aside { border-left: 0; }
}
`;
