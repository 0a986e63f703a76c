import { expect, test } from 'vitest';
import { WORDS } from '../testing/push-service.ts';
import { composeNotice } from './compose.ts';

const QUIET = { position: 1, isYourTurn: false, result: null, tally: [], opponents: ['Ann'] };
const compose = (news: object, language = 'en', words = WORDS) =>
  composeNotice('CFHJKL', { ...QUIET, ...news }, { language, words });
const tally = [
  { name: 'Ann', wins: 7 },
  { name: 'Bo', wins: 5 },
];

test.for([
  [{ isYourTurn: true }, 'Your turn.'],
  [{ isYourTurn: true, result: { of: 'deal', winners: ['Ann'], youWon: false } }, 'Ann won the deal.\nYour turn.'],
  [{ result: { of: 'match', winners: ['Bo'], youWon: true }, tally }, 'You won the match.\nAnn 7, Bo 5'],
  [{ result: { of: 'match', winners: ['Ann', 'Bo'], youWon: false } }, 'Ann and Bo share the match.'],
  [{ result: { of: 'deal', winners: ['$& {names}'], youWon: false } }, '$& {names} won the deal.'],
])('news becomes words (case %#)', ([news, body]) => {
  expect(compose(news)).toEqual({ code: 'CFHJKL', title: 'With Ann', body, language: 'en' });
});

test('names are listed as the subscriber’s language does it', () => {
  expect(compose({ opponents: ['Ana', 'Inés'] }, 'es', { ...WORDS, title: 'Con {names}' }).title).toBe(
    'Con Ana e Inés',
  );
});

test('the longest names still fit a push message', () => {
  const names = Array(6).fill('👩‍👩‍👧‍👦'.repeat(24));
  const result = { of: 'match', winners: names, youWon: false };
  const notice = compose({ opponents: names, result, tally: names.map((name) => ({ name, wins: 1 })) });
  expect(Buffer.byteLength(JSON.stringify(notice))).toBeLessThanOrEqual(3993);
});
