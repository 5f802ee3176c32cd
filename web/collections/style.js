// The look of the collections and of the Explore tab. It is a script and not a style sheet so that
// it loads with them.

const RULES = `
.adding { display: contents }
.rows { list-style: none; font-size: .92rem; line-height: 1.3 }
.rows li { border-bottom: 1px solid var(--edge) }
.rows a { display: block; padding: .5rem .3rem; color: inherit; text-decoration: none; overflow-wrap: anywhere }
.rows :focus-visible { outline-offset: -2px }
.rows .player-name { display: inline-block }
.rows small { flex: none; font-weight: 400 }
.columns { display: grid; gap: 1rem 2.5rem }
.group-list { max-height: 10rem; overflow-y: auto }
.group-list a { display: flex; justify-content: space-between; gap: .8rem }
.chips { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem }
.chips button { gap: .5rem; white-space: normal }
.area-tools { display: flex; flex-wrap: wrap; gap: .2rem }
.area-tools button { flex: auto; padding: 0 }
.area-tools button, .chips button, .more { min-height: 2.2rem; font-size: .85rem }
.chips button, .rows [aria-current], .area-tools :is([aria-pressed=true], [aria-expanded=true]) {
border-color: var(--accent); background: var(--tint) }
.explore h2 { font-size: 1rem }
.summary { font-size: .8rem; line-height: 1.3; overflow-wrap: anywhere }
.summary:has(+ .options:not([hidden])) { position: sticky; z-index: 1; top: -2px; padding-block: .2rem; background: var(--page) }
.explore .options * { scroll-margin-top: 3rem }
.explore .found { display: flex !important; overflow-anchor: none }
.continuation { position: relative; display: grid; grid-template-columns: 1.4rem 1fr 19% 15% 27%;
align-items: center; gap: 0 2%; width: 100%; min-height: 0; padding: .25rem; border: 0; border-radius: 0; text-align: right;
background: linear-gradient(90deg, var(--tint) var(--share, 0%), transparent 0) }
.continuation :is(:nth-child(2), small) { text-align: left }
.continuation.head { padding-block: 0; color: var(--muted) }
.continuation.head, .continuation small { font-size: .75rem; white-space: nowrap }
.continuation small { grid-column: 2 / -1; overflow: hidden; text-overflow: ellipsis }
.tile { height: 1.4rem; border: 1px solid #777; border-radius: .3rem; background: #111; color: #fff; fill: #111; font-weight: 600; text-align: center }
.tile.W { background: #fff; color: #111; fill: #fff }
button .tile { grid-row: span 2 }
.tile rect { stroke: #1f9d68; stroke-width: 4 }
.tile text { font-size: 31px; fill: currentColor }
.years { width: 100%; height: 1rem; border-bottom: 1px solid var(--control-edge); stroke: var(--accent); stroke-width: .8 }
.playable.selecting { touch-action: none; cursor: crosshair }
@media (max-height: 40rem) {
.panel:has(.explore) .node-status { position: absolute; top: 0; clip-path: inset(50%) }
.study .panel .explore { gap: .2rem }
.continuation { grid-template-columns: 1.4rem auto 1fr 14% 13% 20%; gap: 0 1%; padding-block: .1rem }
.continuation > :nth-child(3) { grid-column: 4 }
.continuation small { grid-area: 1 / 3 }
button .tile { grid-row: 1 }
}
@media (hover: hover) { .rows a:hover { background: var(--tint) } }
@media (min-width: 48rem) {
.columns { grid-template-columns: 19rem 1fr; align-items: start }
.group-list { max-height: 60dvh }
}`;

const sheet = new CSSStyleSheet();
sheet.replaceSync(RULES);

export function adoptCollectionStyle() {
  const sheets = document.adoptedStyleSheets;
  if (!sheets.includes(sheet)) document.adoptedStyleSheets = [...sheets, sheet];
}
