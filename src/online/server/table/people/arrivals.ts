// What a hello means for the seats: whose it is, and which seat it takes.
import { randomInt } from 'node:crypto';
import { requireInteger } from '../../../../errors.js';
import { CardGameError, type Seat } from '../../../../index.js';
import { hashOf } from '../../../deal/evidence.js';
import type { Hello } from '../../../protocol.js';
import { notAllowed } from '../../../refusals.js';
import type { Context } from '../../context.js';
import { requireWithin, type Limits } from '../../limits.js';
import type { Entry, SitEntry } from '../../log/entries.js';
import type { Ledger } from '../../log/ledger.js';
import { readName, tidyName, uniqueName } from '../../log/names.js';
import { keyOfUser, type Seating } from '../../log/seating.js';
import type { Guest } from '../guest.js';

/** None of these is easily read as another. */
const CODE_CHARACTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 8;

export const newCode = (): string =>
  Array.from(
    { length: CODE_LENGTH },
    () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)],
  ).join('');

/** The first secret salts it. People type a code in either case, and in groups. */
export const hashOfCode = (code: string, { opening }: Ledger): string =>
  hashOf(`${opening.secret}:${code.replace(/[\s-]/g, '').toUpperCase()}`);

/** A seat that was taken by a token, before the server had `authenticate`, stays that token's. */
export function keyOf({ user }: Guest, token: string, seating: Seating): string {
  const own = hashOf(token);
  return user && seating.seatOf(seating.personOf(own)) === null ? keyOfUser(user.id) : own;
}

export const nameOf = ({ user, name }: Guest, limits: Limits): string | undefined =>
  tidyName(user?.name, limits) ?? readName(name, limits);

/** Seats the guest's person. They keep the name that they have at the table, and else get one that nobody has. */
export function sitting(
  guest: Guest,
  key: string,
  seat: Seat,
  { seating }: Ledger,
  limits: Limits,
): SitEntry {
  const person = seating.personOf(key);
  const others = seating.people.filter(
    (other) => other !== person && other !== seating.personAt(seat),
  );
  const kept = person?.isExpected ? undefined : person?.name;
  const wanted =
    kept ?? nameOf(guest, limits) ?? person?.name ?? (seating.botNames[seat] as string);
  const name = uniqueName(
    wanted,
    others.map((other) => other.name),
    limits.nameLength,
  );
  return { type: 'sit', seat, key, name, user: guest.user?.id };
}

export const requireChangeLeft = (ledger: Ledger, limits: Limits): void =>
  requireWithin(limits, 'changesPerTable', ledger.changeCount + 1);

const tableFull = (message: string): CardGameError => new CardGameError('table-full', message);

function takingSeat(
  guest: Guest,
  key: string,
  { seat }: Hello,
  ledger: Ledger,
  limits: Limits,
): SitEntry {
  if (seat !== undefined) requireInteger('seat', seat, 0, ledger.start.players - 1);
  // A page of 0.2.0 contributes only to the first deal, and only once.
  const isTooLate = guest.protocol < 2 && (ledger.next.number > 0 || ledger.seating.personOf(key));
  const [first] = ledger.freeSeats;
  if (first === undefined || isTooLate) throw tableFull('Every seat is taken, but you may watch.');
  if (seat !== undefined && !ledger.freeSeats.includes(seat))
    throw tableFull('That seat is taken.');
  requireChangeLeft(ledger, limits);
  return sitting(guest, key, seat ?? first, ledger, limits);
}

function usingCode(
  guest: Guest,
  key: string,
  code: string,
  ledger: Ledger,
  { settings, wrongCodes }: Context,
): Entry {
  requireWithin(settings.limits, 'wrongCodesPerMinute', wrongCodes.countOf(guest.address) + 1);
  const hash = hashOfCode(code, ledger);
  if ((ledger.seating.codes.get(hash)?.until ?? 0) > Date.now())
    return { type: 'device', hash, key };
  wrongCodes.add(guest.address);
  throw notAllowed('That code is not right.', 'handOver');
}

export const refuseCodesForUsers = ({ user }: Guest): void => {
  if (user) throw notAllowed('Sign in on the other device, and your seat is there.');
};

/** The entry that a guest's arrival makes, if any. Throws the refusal, if there is one. */
export function entryOfArrival(
  guest: Guest,
  hello: Hello,
  ledger: Ledger,
  context: Context,
): Entry | undefined {
  const [{ key }, { seating, opening }, { limits }] = [guest, ledger, context.settings];
  if (key === null) return undefined;
  if (guest.protocol < 2 && opening.settings.start === 'ready')
    throw notAllowed('This page is too old to sit at this table. Reload it, or watch.');
  if (hello.handOver !== undefined) refuseCodesForUsers(guest);

  const person = seating.personOf(key);
  const seat = seating.seatOf(person);
  if (person && seat !== null)
    return person.hasLapsed || person.isExpected
      ? sitting(guest, key, seat, ledger, limits)
      : undefined;
  if (hello.again) return undefined;
  if (hello.handOver !== undefined) return usingCode(guest, key, hello.handOver, ledger, context);
  if (hello.resume) throw notAllowed('You have no seat at this table.', 'resume');
  return takingSeat(guest, key, hello, ledger, limits);
}
