/** Tells each event, knowing the others of its move. `tell` gives nothing for one that is not worth a sentence. */
export function tellEach<Event extends { moveIndex: number | null }, Told = string>(
  events: readonly Event[],
  tell: (event: Event, before: readonly Event[], after: readonly Event[]) => Told | undefined,
): Told[] {
  const moves: Event[][] = [];
  events.forEach((event, index) => {
    if (event.moveIndex === events[index - 1]?.moveIndex) moves.at(-1)?.push(event);
    else moves.push([event]);
  });
  return moves.flatMap((move) =>
    move.flatMap((event, at) => tell(event, move.slice(0, at), move.slice(at + 1)) ?? []),
  );
}
