import type { LengthCase, TipName, Verdict } from '../../../../coach/strategy.ts';

interface TipText {
  readonly title: string;
  /** The finding in a few words, and then in full. */
  readonly answer: string;
  readonly body: string;
  /** How the two bots differed. */
  readonly test: string;
}

const tips: Record<TipName, TipText> = {
  save: {
    title: '“Save a card for the pile that only you can use”',
    answer: 'True, and the best tip of all.',
    body: 'A black 8 takes one of the two red 7s. If you hold one, and the other is on the table or in your hand too, nobody else can hold a card for that place. Keep the card: the pile stays shut for the others, and you can still play it on the turn you go out. The exception is a match for four, where deals are short and the cards that you are caught with add up.',
    test: 'One bot kept such cards until it could go out. The others played everything.',
  },
  'never-hold': {
    title: '“Never hold back a playable card”',
    answer: 'False, except in a match for four.',
    body: 'Every card that you play is a step for somebody else. With two players, even a bot that simply sat on its cards until it could go out won two deals in three. In a match for four, penalties matter more, and playing what you can does better.',
    test: 'One bot played everything. The others only played Kings, moved piles and filled spaces until they could go out.',
  },
  count: {
    title: '“Count which cards are already on the table”',
    answer: 'True.',
    body: 'Fill a space with a card that few of the unseen cards can follow. The gain in one deal is small, but it grows over a match. Counting is also how you find the piles that only you can use.',
    test: 'One bot filled a space with the card that the fewest unseen cards could follow. The others used their highest card.',
  },
  'fill-low': {
    title: '“Fill a space with a low card rather than a high one”',
    answer: 'True, above all with four players.',
    body: 'A low card leaves the others little to build on. But look first for a way out: that often needs a high card in the space, with your other cards on top of it.',
    test: 'One bot filled a space with its lowest card, and the others with their highest.',
  },
  'piles-first': {
    title: '“Move piles before filling spaces”',
    answer: 'It makes no real difference.',
    body: 'The same moves can nearly always be made in either order. What matters is that you notice the pile move before you end your turn.',
    test: 'One bot moved piles first. The others filled any space that was already empty, and then moved piles.',
  },
  'kings-early': {
    title: '“Get your Kings out early”',
    answer: 'True in a match for four, false in a single deal.',
    body: 'A King in a corner opens a new pile for everyone, and you can always play it later. So keeping it wins more deals. But in a match a King left in your hand costs ten points: with four players that decides it, and with two it about cancels the gain.',
    test: 'One bot played its Kings at once. The others kept them until they could go out.',
  },
  hurry: {
    title: '“Play out faster when an opponent is nearly out”',
    answer: 'False.',
    body: 'The cards that you throw down may be just what that opponent is waiting for. Hurrying lost deals, and the penalties that it saved did not win more matches.',
    test: 'All the bots saved cards for piles that only they could use. One stopped saving while an opponent held two cards or fewer.',
  },
};

const verdicts: Record<Verdict, string> = { helps: 'Helps', hurts: 'Hurts', unclear: 'No clear effect' };

const lengthCases: Record<LengthCase, string> = {
  two: '2 players',
  'two-draw-last': '2 players, drawing last',
  'two-draw-two': '2 players, drawing two',
  three: '3 players',
  four: '4 players',
  'four-draw-last': '4 players, drawing last',
  'four-draw-two': '4 players, drawing two',
  six: '6 players',
};

export const strategyPageText = {
  title: 'How to win at Kings in the Corner',
  summary:
    'Seven traditional tips, each put to the test in thousands of games. In short: look for a way out on every turn, and do not open piles for the others. In a match for four, get rid of your Kings and play what you can.',
  reading: {
    title: 'How to read the figures',
    body: (deals: string, matches: string): string =>
      `For each tip, one bot that follows it played bots that differ from it in nothing else: ${deals} single deals and ${matches} matches to 25 at each size of table, by the classic rules, with every bot taking every seat on the same cards. All of them went out whenever they could, and none held cards back once the stock was gone.`,
    share:
      'The figure is how often the bot that follows the tip won. A tip that does nothing gives 50% with two players and 25% with four. The ± is the margin of error, at 95% confidence.',
  },
  tips,
  verdicts,
  test: 'How it was tested.',
  wins: 'Wins',
  players: (count: number): string => `${count} players`,
  contests: { deals: 'Single deals', matches: 'Matches' },
  lead: {
    title: 'Does it help to go first?',
    answer: 'A little.',
    body: 'Among bots that play all they can, the leader wins slightly more than a fair share of deals. The lead passes round in a match, and with four players no advantage is left.',
  },
  length: {
    title: 'What makes a deal shorter?',
    answer: 'More players and drawing two, by a lot. Drawing first, by one turn.',
    body: 'The more cards come into play, the sooner somebody can go out. These are everybody’s turns added together, among bots that play all they can and draw one card first, unless it says otherwise.',
    table: 'Table',
    turns: 'Turns in a deal',
    cases: lengthCases,
  },
  more: { title: 'Practice', rules: 'Read the rules', puzzles: 'Find the way out in the puzzles' },
};
