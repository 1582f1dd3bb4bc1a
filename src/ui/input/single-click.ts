/** A handler that ignores the second half of a double click, which would land on whatever the first has put there. */
export const singleClick =
  (run: () => void) =>
  ({ detail }: MouseEvent): void =>
    void (detail < 2 && run());
