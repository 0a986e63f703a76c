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
  /** How each level's character says hello. */
  lines: {
    beginner: 'I just learned! Go easy on me.',
    learner: 'Ooh, is it my turn?',
    improver: 'I’ve been practicing after school.',
    casual: 'I play every card I can!',
    steady: 'No hurry. I like to keep a spare.',
    clever: 'I have a plan. A quick one.',
    strong: 'I hold a card back for later.',
    veteran: 'Every Sunday for sixty years.',
    expert: 'I count every card. I never peek.',
  },
  reactions,
};
