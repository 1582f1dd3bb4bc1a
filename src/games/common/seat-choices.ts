/** The names of an option's values that are seats. Players count them from 1. */
export const seatChoices = (seats: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: seats }, (_, seat) => [seat, `seat ${seat + 1}`]));
