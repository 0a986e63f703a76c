import type { Sayings } from '../terms/reaction.ts';

const reactions: Sayings = {
  eager: {
    wentOut: ['I did it!', 'All gone!'],
    lost: ['Again, again!', 'So close!'],
    bigRun: ['Whoa!', 'How did you do that?'],
    lowOnCards: ['Nearly there!', 'Look, look!'],
    stuck: ['Uh-oh.', 'Nothing fits!'],
  },
  warm: {
    wentOut: ['Lucky me!', 'And that’s that!'],
    lost: ['Well played!', 'You earned it.'],
    bigRun: ['Oh my!', 'Leave some for me!'],
    lowOnCards: ['Not long now.', 'Almost done!'],
    stuck: ['Oh dear.', 'Not a thing.'],
  },
  dry: {
    wentOut: ['As planned.', 'Thank you.'],
    lost: ['Nicely done.', 'I’ll remember that.'],
    bigRun: ['Impressive.', 'Well, well.'],
    lowOnCards: ['Tick, tock.', 'Careful, now.'],
    stuck: ['Hmm.', 'I can wait.'],
  },
};

export const faces = {
  choose: 'Your face',
  change: (name: string): string => `${name}: choose a face`,
  done: 'Done',
  none: 'No picture',
  people: {
    'girl-bangs': 'Girl with red hair',
    'boy-tousled': 'Boy with tousled hair',
    'girl-braids': 'Girl with braids',
    'boy-twists': 'Boy with twists',
    'woman-long-hair': 'Woman with long hair',
    'man-quiff': 'Man with fair hair',
    'woman-afro': 'Woman with an afro',
    'man-beard': 'Man with a beard',
    'woman-hijab': 'Woman in a hijab',
    'man-turban': 'Man in a turban',
    'woman-blonde': 'Woman with fair hair',
    'man-glasses': 'Man with glasses',
    'grandma-bun': 'Grandmother with a bun',
    'grandpa-bald': 'Grandfather with glasses',
    'grandma-short-hair': 'Grandmother with short hair',
    'grandpa-beard': 'Grandfather with a beard',
  },
  /** Each level's character, in a line. */
  lines: {
    beginner: 'Just learned, and misses a lot.',
    learner: 'Gets excited and overlooks a card.',
    improver: 'Has been practicing after school.',
    casual: 'Plays every card she can.',
    steady: 'Never hurries, and saves a spare.',
    clever: 'Always has a plan, often in a rush.',
    strong: 'Keeps a card up his sleeve.',
    veteran: 'Has played every Sunday for sixty years.',
    expert: 'Counts every card, and never peeks.',
  },
  reactions,
};
