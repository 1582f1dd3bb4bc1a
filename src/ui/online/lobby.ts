import type { OnlineClient } from '../../online/client/online-client.js';
import type { Look } from '../../look/types.js';
import type { TableTexts } from '../texts.js';

/** The same look, but until the cards are dealt it shows who has which seat. */
export const withLobby = (look: Look, client: OnlineClient, words: TableTexts): Look => ({
  ...look,
  draw(scene, gameWords) {
    if (scene.view !== null) return look.draw(scene, gameWords);
    const noteOf = (seat: number): string => {
      if (scene.seats[seat]?.bot) return words.bot;
      if (scene.seats[seat]?.name === '') return words.freeSeat;
      return client.table.ready?.[seat] ? words.ready : words.notReady;
    };
    return {
      seats: scene.seats.map((_, seat) => ({ zones: [], notes: [noteOf(seat)] })),
      middle: [],
      prompt: words.waitingForPlayers,
    };
  },
});
