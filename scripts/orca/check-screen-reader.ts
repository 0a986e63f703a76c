// Uses the built game by real key presses while Orca reads it, and prints what Orca says. It fails if something that a
// blind player needs is silent, doubled, out of order or too long. Name parts to run only those: `-- deal pad`.
import { io, type Socket } from 'socket.io-client';
import { randomId } from '../../src/random/secure.ts';
import { SAVE_SHORT_DEAL } from '../browsers/short-deal.ts';
import { startServer } from '../start-server.ts';
import { type Desktop, openDesktop } from './desktop.ts';
import { Listener } from './listener.ts';

type Part = (ann: Listener, url: string, desktop: Desktop) => Promise<void>;

/** The title that has the focus. Whether Orca says the dialog's name before it depends on where its caret was. */
const titled = (title: string): string => `${title} clickable`;

const rules: Part = async (ann, url) => {
  await ann.open(`${url}rules.html`, ['Finished loading How to play']);
  await ann.press('h', ['How to play Kings in the Corner heading level 1']);
  await ann.press('Down', ['Be the first to play all your cards']);
  await ann.press('Down', ['the stock in the middle', 'image']);
  await ann.press('Down', ['Play here']);
  await ann.press('h', ['A turn, step by step heading level 2']);
  await ann.press('Down', ['Your hand: Queen of spades', 'King of spades'], 40);
  await ann.press('Down', ['Draw']);
  await ann.press('2', ['Common questions heading level 2']);
  await ann.press('h', ['When do I draw?']);
  await ann.press('2', ['Winning and scoring heading level 2']);
};

const deal: Part = async (ann, url, { page, xdotool }) => {
  await ann.open(`${url}strategy.html`, ['Español link']);
  await page.evaluate(SAVE_SHORT_DEAL);
  await ann.open(`${url}#/play/check`, ['Bo dealt the cards', 'Your turn']);
  await ann.press('Right', ['King of spades'], 6);
  await ann.press('F5', ['Your turn'], 50);
  await ann.press('t', ['Your turn', 'North side: 9 of clubs', 'Your hand: King of spades', 'Stock: 40', 'Bo: 4'], 70);
  await ann.find('South-east corner: empty', 'shift+Tab');
  await ann.press('Right', ['North-west corner: empty'], 7);
  await ann.press('Right', ['North side: 9 of clubs'], 7);
  await ann.press('c', ['King of spades']);
  await ann.press('Right', ['Jack of clubs'], 5);
  await ann.press('Return', ['It cannot go anywhere now'], 8);
  await ann.press('2', ['A black Jack needs a red Queen']);
  await ann.press('Right', ['8 of hearts'], 5);
  await ann.press('Return', ['You played the 8 of hearts on the north side']);
  await ann.press('question', [titled('Controls and keys')], 10);
  await ann.press('Escape', ['7 of spades'], 10);
  await ann.press('Return', ['You played the 7 of spades on the north side']);
  await ann.press('c', ['King of spades']);
  const turns = ['You played the King', 'Nothing more to play', 'You drew the Queen of hearts', 'Bo drew', 'Your turn'];
  await ann.press('Return', turns, 70);
  await ann.press('c', ['Queen of hearts, just drawn']);
  await ann.press('Return', ['You played the Queen of hearts']);
  const goOut = (): Promise<void> => {
    xdotool('key', 'Return');
    return page.getByRole('dialog').waitFor();
  };
  await ann.after('[Return]', goOut, { says: ['You played the Jack of clubs', 'You win the deal'], mostWords: 20 });
  await ann.press('Down', ['Ann', '0 pts'], 10);
  await ann.press('Down', ['Bo', 'pts']);
  await ann.find('Next deal');
};

async function ask(socket: Socket, request: object): Promise<{ code: string; version: number }> {
  const reply = await socket.emitWithAck('request', request);
  if (!reply.ok) throw new Error(reply.error.message);
  return reply.value.table;
}

const online: Part = async (ann, url) => {
  const connect = (): Socket => io(url, { transports: ['websocket'], forceNew: true });
  const [bo, annBefore] = [connect(), connect()];
  const token = randomId();
  try {
    const table = { rules: 'classic corners=any', seats: [null] };
    const { code } = await ask(bo, { type: 'create', token: randomId(), name: 'Bo', ...table });
    await ask(annBefore, { type: 'open', code });
    await ask(annBefore, { type: 'sit', token, name: 'Ann' });
    const { version } = await ask(bo, { type: 'start' });
    const pass = (): Promise<unknown> => ask(bo, { type: 'move', id: randomId(), version, move: 'end' });

    await ann.open(`${url}strategy.html`, ['Español link']);
    await ann.open(`${url}#/table/${code}/${token}`, ['You dealt the cards', 'Bo drew 1 card']);
    await ann.find('Score sheet', 'shift+Tab');
    await ann.press('Return', [titled('Score sheet')], 8);
    await ann.after('Bo greets', () => ask(bo, { type: 'react', reaction: 'hello' }), { says: ['Bo: Hello!'] });
    await ann.after('Bo passes', pass, { says: ['Bo passed', 'You drew the', 'Your turn'], mostWords: 12 });
    await ann.after('Bo leaves', () => bo.disconnect(), { says: ['Bo is away'], mostWords: 3 });
    await ann.press('Escape', ['Score sheet push button'], 6);
    await ann.find('North-west corner');
    await ann.press('c', ['King of spades']);
    await ann.press('Return', ['You played the King of spades']);
    await ann.press('e', ['You ended the turn', 'Bo drew 1 card']);
  } finally {
    bo.disconnect();
    annBefore.disconnect();
  }
};

const pad: Part = async (ann, url) => {
  await ann.open(`${url}strategy.html`, ['Español link']);
  await ann.open(`${url}#/family`, ['Finished loading']);
  await ann.find('Score pad');
  await ann.press('Return', ['Score pad heading'], 7);
  await ann.find('Name of player 1');
  await ann.type('Ann');
  await ann.find('Name of player 2');
  await ann.type('Bo');
  await ann.find('Start scoring');
  await ann.press('Return', ['Score pad heading']);
  await ann.find('Score deal 1');
  await ann.press('Return', ['Who went out?']);
  await ann.press('Tab', ['Ann']);
  await ann.press('Return', ['What does Bo hold?']);
  await ann.find('Save');
  await ann.press('Return', ['Bo did not go out, so must hold at least one card']);
  await ann.press('shift+Tab', ['Add: King']);
  await ann.press('Return', ['1 card, 10 points']);
  await ann.press('Return', ['2 cards, 20 points']);
  await ann.press('Return', ['3 cards, 30 points']);
  await ann.find('Save');
  await ann.press('Return', ['Ann 0, Bo 30', 'Ann wins!']);
};

const PARTS: Record<string, Part> = { rules, deal, online, pad };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

const desktop = await openDesktop();
const server = await startServer();
try {
  await server.seed(1);
  const ann = new Listener(desktop);
  for (const name of names) {
    console.log(`\n${name}`);
    await PARTS[name](ann, server.url, desktop);
  }
  console.log(`\n${desktop.versions}: ${ann.faults === 0 ? 'no fault' : `${ann.faults} marked FAULT above`}`);
  if (ann.faults > 0) process.exitCode = 1;
} finally {
  await desktop.close().finally(server.stop);
}
