// What the layout tests run in the page. Each function stands alone, as it is sent there as text.

/**
 * Plays a game with bots, and gives the names of the moments that `window.show` can then mount: the start, the most
 * cards in sight, a round's end and the end.
 *
 * The bots make a move of a type in `prefers` whenever they can. `lay` puts other cards in some places, `isWordy` makes
 * each text half as long again, and `calls` are called out in mid-play.
 */
export async function rehearse(given) {
  const { id, players, names, options, position, prefers = [], lay = {}, isWordy, calls } = given;
  const { core, findOffering, ui } = window;
  const { rules, look, quickBot, limits } = findOffering(id);
  const settings = { seed: 'layout', players, options: { ...limits, ...options }, position };
  const game = core.createGame(rules, settings);
  const saves = { start: game.save() };
  const play = (maxMoves) => core.playGame(game, Array(players).fill(quickBot), { maxMoves });
  let mostFaces = 0;
  for (let moves = 1; moves < 400 && !game.result; moves++) {
    const told = game.events(0).length;
    const preferred = game.legalMoves(game.turn).find(({ type }) => prefers.includes(type));
    await (preferred ? game.play(game.turn, preferred) : play(1));
    const events = game.events(0).slice(told);
    const faces = JSON.stringify({ ...game.view(0), memory: 0 }).match(/"(10|\w)[CDHS]"/g)?.length;
    if (events.some(({ type }) => /^round(-end)?$/.test(type))) {
      if (!game.result) saves['round’s end'] ??= game.save();
      if (moves > 30) break;
    } else if (!game.result && faces >= mostFaces && moves > 2)
      [mostFaces, saves['mid-play']] = [faces, game.save()];
  }
  await play(20_000);
  if (game.result) saves.end = game.save();

  const longer = (text) =>
    isWordy ? `${text} ${'längerer Ausdruck dafür'.slice(0, text.length / 2)}`.trim() : text;
  function changed(zone) {
    const laid = lay[Object.values(zone.place).join('-')]?.split(' ');
    const cards = laid?.map((code) => ({ code })) ?? zone.cards;
    return { ...zone, cards, label: zone.shape === 'cell' ? zone.label : longer(zone.label) };
  }
  const shown = {
    ...look,
    callouts: () => calls ?? [],
    draw(scene, words) {
      const { seats, middle, signs, ...rest } = look.draw(scene, words);
      return {
        ...rest,
        signs: signs?.map(longer),
        middle: middle.map((row) => row.map(changed)),
        seats: seats.map((seat) => ({
          ...seat,
          notes: seat.notes?.map(longer),
          zones: seat.zones.map(changed),
        })),
      };
    },
  };

  let host;
  window.show = async (moment, width, height) => {
    window.mounted?.remove();
    host?.close();
    // These show when the last move is seen being made.
    const awaited = { 'round’s end': '.sheet', 'mid-play': calls && '.bubble' }[moment];
    const loaded = (window.game = core.loadGame(rules, saves[moment]));
    const last = awaited && loaded.moves.at(-1);
    if (last) loaded.undoTo(loaded.moves.length - 1);
    host = core.createHost(loaded, { names });
    const clients = Array.from({ length: players }, (_, seat) => host.connect(seat));
    document.body.style.cssText = `margin:0;width:${width}px;height:${height}px`;
    window.mounted = ui.mountTable(document.body, clients[0], shown, { pace: calls ? 650 : 0 });
    if (last) loaded.play(last.seat, last.move);
    const root = document.querySelector('.cardtable').shadowRoot;
    for (let waits = 0; last && !root.querySelector(awaited); waits++) {
      if (waits > 500) throw new Error(`No ${awaited} came.`);
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    for (const animation of root.getAnimations()) animation.finish();
  };
  return Object.keys(saves);
}

/** All that overlaps, is cut off or cannot be read on the felt. */
export function findFaults() {
  const root = document.querySelector('.cardtable').shadowRoot;
  const all = (selector, within = root) => [...within.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `${element.className} ${element.closest('.zone')?.dataset.place ?? element.textContent}`;
  const overlap = (a, b, slack = 1.5) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const isInside = (a, b) =>
    a.left > b.left - 1.5 &&
    a.top > b.top - 1.5 &&
    a.right < b.right + 1.5 &&
    a.bottom < b.bottom + 1.5;
  const faults = [];
  const felt = boxOf(root.querySelector('.felt'));

  const parts = all('.plate, .zone, .signs > span, .foot > span, .trump');
  const mayOverlap = (a, b) =>
    (b.matches('.overlays') && b.previousElementSibling === a) ||
    (a.matches('.trick') && b.matches('.trump'));
  const boxes = parts.map(boxOf);
  parts.forEach((part, index) => {
    for (let other = index + 1; other < parts.length; other++)
      if (overlap(boxes[index], boxes[other]) && !mayOverlap(part, parts[other]))
        faults.push(`${nameOf(part)} overlaps ${nameOf(parts[other])}`);
  });
  for (const bubble of all('.bubble, .banner'))
    for (const other of all('.bubble, .own .hand .face'))
      if (other !== bubble && overlap(boxOf(bubble), boxOf(other)))
        faults.push(`${nameOf(bubble)} covers ${nameOf(other)}`);
  for (const part of [...parts, ...all('.face, .badge, .dealer, .bubble, .banner')])
    if (!isInside(boxOf(part), felt)) faults.push(`${nameOf(part)} leaves the felt`);

  const range = document.createRange();
  for (const text of all(
    '.name, .plate > span, .signs > span, .foot > span, .zone > small, .bubbles p',
  )) {
    range.selectNodeContents(text);
    const room = text.matches('small') ? text : text.parentElement;
    if (text.textContent && !isInside(boxOf(range), boxOf(room)))
      faults.push(`${nameOf(text)} is cut off`);
    if (parseFloat(getComputedStyle(text).fontSize) < 7) faults.push(`${nameOf(text)} is tiny`);
  }

  // Rank and suit are down a card's left edge. A column shows them along the top.
  const covers = all('.card .face, .badge, .trump, .plate').map((element) => ({
    box: boxOf(element),
    zone: element.closest('.zone'),
    layer: Number(element.closest('.card')?.style.zIndex ?? 99),
    element,
  }));
  covers.forEach(({ box, zone, layer, element }, index) => {
    if (!element.matches('.face') || element.parentElement.dataset.card === '??') return;
    const [across, down] = zone.matches('.column') ? [0.95, 0.31] : [0.28, 0.64];
    const { left, top, width } = box;
    const corner = { left, top, right: left + across * width, bottom: top + down * width };
    const name = `${element.parentElement.dataset.card} in ${zone.dataset.place}`;
    const isOver = (other, at) => (other.layer === layer ? at > index : other.layer > layer);
    const cover = covers.find((other, at) => isOver(other, at) && overlap(corner, other.box, 1));
    if (cover) faults.push(`${name} is covered by ${nameOf(cover.element)}`);
    if (width < (zone.matches('.own .hand') && !root.querySelector('.sheet') ? 36 : 16))
      faults.push(`${zone.dataset.place} is tiny`);
  });
  return [...new Set(faults)];
}
