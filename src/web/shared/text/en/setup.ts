import { type Level, MAX_NAME_LENGTH } from '../../../../record/players.ts';
import { OPTIONS } from '../../../../rules/options.ts';
import { explainSetupProblem, type SetupProblem } from '../../../../rules/setup.ts';
import { grammarOf } from '../grammar/grammar.ts';
import type { Question } from '../terms/question.ts';
import { options, type ValueText } from './options.ts';
import { YOU } from './reader.ts';

const { count } = grammarOf('en');

const levels: Record<Level, ValueText> = {
  beginner: { name: 'Beginner', help: 'Overlooks plays, as a child would.' },
  learner: { name: 'Learner', help: 'Now and then misses a card that fits.' },
  improver: { name: 'Improver', help: 'Sees most cards, but not every pile move.' },
  casual: { name: 'Casual', help: 'Plays every card it can.' },
  steady: { name: 'Steady', help: 'Saves a card when its place is safe.' },
  clever: { name: 'Clever', help: 'Plans its turn, but is in a hurry.' },
  strong: { name: 'Strong', help: 'Plans its turn and holds cards back.' },
  veteran: { name: 'Veteran', help: 'Patient, and seldom slips.' },
  expert: { name: 'Expert', help: 'Very hard to beat, and never peeks.' },
};

function problem(found: SetupProblem): string {
  if (found.code === 'pot-with-chips') return 'Chips have their own pot, so set the counters in the pot to 0.';
  if (found.code === 'card-values-with-chips') return 'With chips every card costs one, so choose the scoring again.';
  if (found.code !== 'bad-option-value') return `${explainSetupProblem(found)}.`;
  const spec = OPTIONS[found.option];
  if ('values' in spec) return `${explainSetupProblem(found)}.`;
  if ('perRank' in spec) return `Each card costs a whole number from ${spec.perRank.min} to ${spec.perRank.max}.`;
  return `“${options[found.option].label}” takes a whole number from ${spec.min} to ${spec.max}.`;
}

export const setup = {
  title: 'Players and rules',
  players: 'Players',
  rules: 'Rules',
  start: 'Deal',
  you: YOU,
  playerNumber: (number: number): string => `Player ${number}`,
  levels,
  person: 'Person',
  botOfLevel: (level: string): string => `${level} bot`,
  nameOfSeat: (number: number): string => `Name of player ${number}`,
  whoPlaysSeat: (number: number): string => `Who plays seat ${number}`,
  removeSeat: (number: number): string => `Remove player ${number}`,
  addSeat: 'Add a player',
  passAndPlay: 'You will pass this device around, and each hand stays hidden until its owner asks.',
  passAndPlayHint: 'Seat two or more people to pass this device around.',
  badName: `A name is 1 to ${MAX_NAME_LENGTH} characters.`,
  sameName: (name: string): string => `Two players are called “${name}”. Give each a name of their own.`,
  problem,
  preset: 'Rule book',
  houseRules: (changes: number): string =>
    changes === 0 ? 'House rules' : `House rules (${count(changes, 'change', 'changes')})`,
  resetHouseRules: (changes: number): string => `Clear your ${count(changes, 'change', 'changes')} to this rule book`,
  length: 'Length',
  lengths: { single: 'One deal', deals: 'A few deals', target: 'Up to a total' },
  duration: (minutes: number, deals: number | null): string =>
    `About ${deals === null ? '' : `${count(deals, 'deal', 'deals')} and `}${count(minutes, 'minute', 'minutes')}.`,
  seatCount: (seats: number): string => `${seats} players`,
  rankValue: (rank: string): string => `Value of ${rank}`,
  effects: {
    anyCorner: 'With any card in a corner, the first player goes out at once in about half of all deals.',
    suitCorners: 'With corners in one suit, most two-player deals end with everyone stuck.',
  },
  useSuggestedTarget: (target: number): string => `This scoring suits a match to ${target}: use that`,
  ownRules: 'Your family’s rules',
  setName: 'A name for these rules',
  setNameExample: 'Grandma’s way',
  saveSet: 'Save',
  shareSet: 'Share a link',
  forgetSet: (name: string): Question => ({
    title: `Delete “${name}”`,
    body: 'These saved rules will be gone from this device.',
    confirm: 'Delete',
  }),
  replaceSet: (name: string): Question => ({
    title: `Replace “${name}”?`,
    body: 'Other rules are saved under this name.',
    confirm: 'Replace',
  }),
  linkOpened: (name: string): string =>
    `Someone shared ${name ? `“${name}”` : 'these rules'} with you. Deal to try them, or save them below.`,
  badLink: 'The rules in this link cannot be read.',
};
