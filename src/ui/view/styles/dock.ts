/** The dock and the score sheet. */
export const DOCK = `
.dock {
  grid-area: dock; position: relative; display: flex; flex-direction: column; gap: 3px; align-items: center;
  max-height: 46cqh; padding: 4px 8px 3px; text-align: center; overflow-wrap: anywhere;
}
/* Each part keeps its height when it has less to say, so that the felt does not jump. */
.news { flex: none; display: grid; width: 100%; height: calc(var(--lines, 2) * 1.3em); overflow: auto; font-size: .87em; }
.news p { margin: auto; }
.news.hint { color: var(--mark); }
.crowded .news { --lines: 1; }
.asking { flex: none; display: grid; place-items: center; min-height: 2.4em; }
.with-sheet .asking { min-height: 0; padding-top: 3px; }
@container (min-width: 700px) { .asking { min-height: 0; } }
.status { font-weight: 600; line-height: 1.2; }
.status.refusal { color: #ffb4a2; }
.status.verdict { font-size: 1.13em; color: var(--accent); }
.connection { position: fixed; z-index: 4; top: 44px; left: 8px; max-width: calc(100% - 16px); padding: 6px 12px; border-radius: 9px; background: var(--panel); box-shadow: 0 0 0 2px #ffb4a2; }
.clock { display: inline-block; white-space: pre; font-variant-numeric: tabular-nums; color: var(--accent); }
.countdown { position: absolute; inset: 0 0 auto; height: 4px; transform-origin: 0; background: var(--accent); }
@media (prefers-reduced-motion: no-preference) { .countdown { animation: run-out linear forwards; } }
@keyframes run-out { to { scale: 0 1; } }

.choices { display: flex; gap: 6px; align-items: center; width: 100%; min-height: 46px; }
.with-sheet .choices { flex: none; min-height: 0; }
.buttons { flex: 1; align-self: stretch; display: flex; flex-wrap: wrap; gap: 4px 6px; align-content: safe center; justify-content: center; padding: 3px; overflow: auto; }
.button.gap { visibility: hidden; }
.gap::before { content: attr(data-label); }
.button.aside { flex: none; min-height: 32px; padding: 2px 8px; font-size: .85em; background: none; }
.crowded .button { min-width: 40px; min-height: 36px; padding: 2px 8px; }
.amount { flex: none; display: flex; gap: 10px; align-items: center; width: 100%; max-width: 420px; }
.amount [type=range] { flex: 1; min-width: 0; height: 32px; }
.amount [type=number] {
  width: 6.5em; height: 32px; padding: 0 6px; border: 1px solid #fff8; border-radius: 9px;
  font: inherit; font-size: 16px; text-align: end; color: inherit; background: #0005;
}

/* A glow at the foot says that there is more. At the end of the sheet, the layer that scrolls covers it. */
.sheet {
  background: linear-gradient(transparent, var(--panel) 40%) bottom / 100% 24px no-repeat local,
    linear-gradient(transparent, #fff4) bottom / 100% 12px no-repeat;
}
.sheet { width: 100%; max-width: 560px; min-height: 44px; overflow: auto; }
.ending { margin-bottom: 3px; font-size: .87em; }
table { width: 100%; border-collapse: collapse; font-size: .93em; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 5px; text-align: end; white-space: nowrap; }
tr > :first-child { text-align: start; }
tbody th { width: 1%; line-height: 1.15; box-shadow: inset 3px 0 var(--team, transparent); padding-left: 7px; }
tbody th span { display: block; width: max-content; max-width: 6em; white-space: normal; }
thead th { font-size: .85em; font-weight: 400; }
tbody tr { border-top: 1px solid #fff2; }
.detail { width: 99%; font-size: .87em; text-align: start; white-space: normal; overflow-wrap: break-word; }
.detail li { display: flex; gap: 6px; justify-content: space-between; }
.detail b { white-space: nowrap; }
.winner { color: var(--accent); }
`;
