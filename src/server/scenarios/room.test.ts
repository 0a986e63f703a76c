import { describe, expect, onTestFinished, test } from 'vitest';
import { randomId } from '../../random/secure.ts';
import { startServer } from '../server.ts';
import { Client, eventually, startedPair } from '../testing/client.ts';
import { ENGINES, freshStorage, openStore, temporaryFolder } from '../testing/databases.ts';
import { Guest, roomOf } from '../testing/guest.ts';
import { post } from '../testing/http.ts';
import { startPushService } from '../testing/push-service.ts';
import { serve } from '../testing/servers.ts';
import { DAY } from '../timing.ts';

const isClosed = ({ events }: Client) => events.some(({ name }) => name === 'closed');

/** The first guest starts a table, the second sits down, and it deals. */
async function tableFor(first: Guest, second: Guest): Promise<Client[]> {
  const { started } = await first.must({ type: 'start-table', id: randomId() });
  const [host, guest] = [await first.visit(started), await second.visit(started)];
  await guest.must({ type: 'sit', token: second.token, name: second.name });
  await host.must({ type: 'start' });
  await guest.until(({ view }) => view);
  return [host, guest];
}

test('a table is started once, is for members, and each of its matches counts', async () => {
  const { url } = await serve();
  const [ann, bo, cy] = await roomOf(url, ['Ann', 'Bo', 'Cy'], 'bicycle hand=3');
  const players = await tableFor(ann, bo);
  const { code } = players[0].table;
  expect(await new Client(url).send({ type: 'open', code })).toMatchObject({
    error: { code: 'not-member', room: ann.room.code },
  });
  const watcher = await cy.visit(code);
  expect(watcher.table).toMatchObject({ title: 'Sunday cards', you: null, view: { hand: [] } });
  expect(await watcher.outcome({ type: 'join', token: randomId(), name: 'Spy' })).toBe('not-member');

  await Promise.all(players.map((one) => one.play(({ match, view }) => match === 2 && view.result)));
  await cy.until(({ evening }) => evening.results.length === 2);
  expect(cy.room.allTime.map(({ matches }) => matches)).toEqual([2, 2]);
  expect(cy.room.evening.results.map(({ round }) => round)).toEqual([1, 2]);
  const twice = [await cy.must({ type: 'start-table', id: 'a' }), await cy.must({ type: 'start-table', id: 'a' })];
  expect(twice[1]).toMatchObject({ started: twice[0].started, room: { tables: { length: 2 } } });
});

describe.for(ENGINES)('on $engine', ({ engine, skip }) => {
  async function twoServers(options = {}) {
    const storage = await freshStorage(engine);
    const { url } = await serve({ ...storage, ...options });
    return { storage, url, urls: engine === 'postgres' ? [url, (await serve({ ...storage, ...options })).url] : url };
  }

  test('a removed member sees nothing more of the room or its tables, and cannot walk back in', { skip }, async () => {
    const { url, urls } = await twoServers();
    const [ann, bo] = await roomOf(urls, ['Ann', 'Bo']);
    const [host, seat] = await tableFor(ann, bo);
    const { code } = ann.room;
    const television = new Guest(url, 'TV');
    await television.must({ type: 'open-room', code, display: true });
    const screen = new Client(url);
    await screen.must({ type: 'open', code: host.table.code, display: true, link: code });

    await ann.must({ type: 'remove-member', memberId: bo.id, newLink: false });
    await eventually(() => bo.isClosed && isClosed(seat));
    await host.until(({ seats }) => seats[1].kind === 'bot');
    expect(await seat.outcome({ type: 'open', code: host.table.code, token: bo.token })).toBe('not-member');
    expect(await bo.outcome({ type: 'open-room', code, token: bo.token })).toBe('removed');
    expect((await bo.must({ type: 'open-room', code })).room).toMatchObject({ you: null, tables: [] });
    expect(await bo.outcome({ type: 'join-room', token: randomId(), person: bo.person, name: 'Bob' })).toBe('removed');

    const { link } = (await ann.must({ type: 'change-link' })).room;
    await eventually(() => television.isClosed && isClosed(screen));
    expect(await bo.outcome({ type: 'open-room', code, display: true })).toBe('no-such-room');
    expect(await screen.outcome({ type: 'open', code: host.table.code, display: true, link: code })).toBe('not-member');
    expect([bo, television].flatMap(({ line }) => line.frames).join()).not.toContain(link);
    expect(await ann.outcome({ type: 'open-room', code, token: ann.token })).toBe('ok');
    expect((await new Guest(url, 'Cy').join(link)).room).toMatchObject({ code, link, members: { length: 2 } });
  });

  test('a room outlives a holiday, and a deleted one goes with its tables', { skip }, async () => {
    const { storage, urls } = await twoServers();
    const [[ann, bo], [cy]] = [await roomOf(urls, ['Ann', 'Bo']), await roomOf(urls, ['Cy', 'Di'])];
    const [host] = await tableFor(ann, bo);
    expect(await bo.outcome({ type: 'delete-room' })).toBe('not-organiser');
    await ann.must({ type: 'delete-room' });
    await eventually(() => bo.isClosed && isClosed(host));

    const { rooms, clock } = await openStore(storage);
    await eventually(async () => {
      await rooms.expire(clock.now() + 300 * DAY);
      return !(await rooms.load('code', ann.room.code));
    });
    expect(await rooms.load('code', cy.room.code)).toMatchObject({ name: 'Sunday cards' });
  });

  test('a call reaches a member who is away, by notice', { skip }, async () => {
    const service = await startPushService();
    onTestFinished(service.close);
    const { url } = await twoServers({ isPushService: service.isPushService });
    const [ann, bo] = await roomOf(url, ['Ann', 'Bo']);
    const key = { code: ann.room.code, token: bo.token };
    const asked = {
      subscription: service.subscription(),
      language: 'en',
      words: { called: '{names} is calling you.' },
    };
    expect((await post(url, 'room/subscribe', { ...key, ...asked, token: randomId() })).status).toBe(403);
    await post(url, 'room/subscribe', { ...key, ...asked });
    bo.line.socket.close();
    await ann.until(({ members }) => members[1].presence === 'away');

    await ann.must({ type: 'start-table', id: 'a', call: [bo.id] });
    const notice = { code: key.code, isRoom: true, title: 'Sunday cards', body: 'Ann is calling you.', language: 'en' };
    expect((await service.request(1)).notice).toEqual(notice);
    const { body } = await post(url, 'rooms', { rooms: [key, { ...key, token: randomId() }] });
    expect(body.rooms).toMatchObject([{ you: 'Bo', here: ['Ann'], isCalled: true }, null]);
  });
});

test('a member in a new browser is let in, has their hand back, and the old key opens nothing', async () => {
  const { url } = await serve();
  const [ann, bo] = await roomOf(url, ['Ann', 'Bo']);
  const [, old] = await tableFor(ann, bo);
  const back = new Guest(url, 'Bo');
  await back.must({ type: 'open-room', code: ann.room.code });
  const claim = { type: 'claim-member', token: back.token, memberId: bo.id };
  expect(await back.outcome(claim)).toBe('seat-in-use');
  await bo.must({ type: 'room-attention', looking: false });
  const [{ id, word }] = (await back.must(claim)).room.claims;
  await ann.until(({ claims }) => claims[0]?.word === word);
  await ann.must({ type: 'answer-member-claim', claimId: id, word, allow: true });

  await eventually(() => back.room.you === bo.id && bo.isClosed && isClosed(old));
  expect((await back.visit(old.table.code)).view.hand).toEqual(old.view.hand);
  expect(await bo.outcome({ type: 'open-room', code: ann.room.code, token: bo.token })).toBe('wrong-token');
});

test('whoever runs the server gets a room back when nobody has a key', async () => {
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    data: temporaryFolder(),
    expireDays: 30,
    logLevel: 'silent',
  });
  onTestFinished(server.close);
  const [url, key] = [server.addresses.local, server.adminKey];
  const [ann] = await roomOf(url, ['Ann']);
  await ann.must({ type: 'room-attention', looking: false });
  expect((await post(url, 'admin/rooms', { key: 'guess' })).status).toBe(403);
  const [{ code, link, members }] = (await post(url, 'admin/rooms', { key })).body.rooms;
  const [first, second] = [new Guest(url, 'Ann'), new Guest(url, 'Ann')];
  await post(url, 'admin/member', { key, code, memberId: members[0].id, token: first.token });
  expect((await first.must({ type: 'open-room', code, token: first.token, looking: false })).room.you).toBe(ann.id);

  await second.must({ type: 'open-room', code: link });
  const [{ id, word }] = (await second.must({ type: 'claim-member', token: second.token, memberId: ann.id })).room
    .claims;
  await post(url, 'admin/room-answer', { key, code, claimId: id, word, allow: true });
  await second.until(({ you }) => you === ann.id);
});

test('the finished deal of a round counts, though everyone then leaves its table', async () => {
  const [ann, bo] = await roomOf((await serve()).url, ['Ann', 'Bo']);
  await ann.startRound();
  const players = [await ann.visit(), await bo.visit()];
  await Promise.all(players.map((one) => one.play(({ view }) => view?.result)));
  const { scores } = players[0].table.view;
  for (const one of players) await one.must({ type: 'leave' });
  await ann.until(({ evening }) => evening.results.length === 1);
  expect(ann.room.evening.results[0].seats.map(({ score }) => score)).toEqual(scores);
  await ann.startRound({ memberIds: [ann.id, bo.id] });
  await ann.until(({ tables }) => tables.length === 1 && tables[0].round === 2);
});

test('a table becomes a room with its tally, and plays on', async () => {
  const { url } = await serve();
  const { ann, bo, code } = await startedPair(url, { rules: 'bicycle hand=3', title: 'Kitchen' });
  await Promise.all([ann.play(), bo.play()]);
  expect(await bo.outcome({ type: 'make-room', roomName: 'Ours' })).toBe('not-host');
  const { room: tie, title, tally } = await ann.must({ type: 'make-room', roomName: 'Ours' });
  const guest = new Guest(url, 'Bo');
  const { room } = await guest.must({ type: 'open-room', code: tie.code, token: bo.token });
  expect([title, room.name, room.tables[0].code]).toEqual(['Kitchen', 'Ours', code]);
  expect(room.members).toMatchObject([
    { name: 'Ann', isOrganiser: true },
    { id: room.you, isOrganiser: false },
  ]);
  expect(room.allTime.map(({ wins }) => wins)).toEqual(tally.map(({ wins }) => wins));

  await Promise.all([ann, bo].map((one) => one.play(({ match, view }) => match === 2 && view.result)));
  await guest.until(({ allTime }) => allTime.every(({ matches }) => matches === 2));
});

test('the lobby that became a room is listed only while someone is there, and its invitation still leads in', async () => {
  const { url } = await serve();
  const lobby = await new Client(url).create();
  const { code, room: tie } = await lobby.must({ type: 'make-room', roomName: 'Ours' });
  const ann = new Guest(url, 'Ann');
  ann.token = lobby.token;
  await ann.must({ type: 'open-room', code: tie.code, token: ann.token });
  expect(ann.room.tables).toMatchObject([{ code }]);

  lobby.socket.close();
  await ann.until(({ tables }) => tables.length === 0);
  const invited = await new Client(url).send({ type: 'open', code });
  expect(invited.error).toMatchObject({ code: 'not-member', room: tie.code });
  const { started } = await ann.must({ type: 'start-table', id: randomId() });
  expect(ann.room.tables).toMatchObject([{ code: started }]);
  await ann.visit(code);
  await ann.until(({ tables }) => tables.length === 2);
});

test('visitors to a full table get the next free seat, or a second table', async () => {
  const { url } = await serve();
  const ann = await new Client(url).create({ seats: Array(5).fill(null) });
  const { code } = ann.table;
  const seated = await Promise.all(['Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => new Client(url).sit(code, name)));
  const [gone, gus, hal] = [
    await new Client(url).open(code),
    await new Client(url).open(code),
    await new Client(url).open(code),
  ];
  await gone.must({ type: 'wait-for-seat', token: randomId(), name: 'Gone' });
  await gus.must({ type: 'wait-for-seat', token: randomId(), name: 'Gus' });
  gone.socket.close();
  await gus.until(({ waiting }) => waiting.length === 1 && waiting[0].isYou);
  await hal.create({ name: 'Hal', second: true });
  await gus.until(({ secondTable }) => secondTable === hal.table.code);

  const { you } = seated[0].table;
  await seated[0].must({ type: 'leave' });
  await gus.until((table) => table.you === you && table.waiting.length === 0);
});

test('whoever waits for a seat comes along when the table becomes a room', async () => {
  const { url } = await serve();
  const { ann, code } = await startedPair(url);
  const token = randomId();
  for (const one of [token, randomId()]) {
    await (await new Client(url).open(code)).must({ type: 'wait-for-seat', token: one, name: 'Gus' });
  }
  const { room: tie } = await ann.must({ type: 'make-room', roomName: 'Ours' });
  const { room } = await new Guest(url, 'Gus').must({ type: 'open-room', code: tie.code, token });
  expect(room.members).toMatchObject([{ name: 'Ann' }, { name: 'Bo' }, { name: 'Gus', id: room.you }]);
});

test('rooms past the limit for an address are refused', async () => {
  const { url } = await serve({ limits: { roomsPerAddress: { points: 1, duration: 60 } } });
  const [ann] = await roomOf(url, ['Ann']);
  const create = { type: 'create-room', name: 'Ann', roomName: 'Again' };
  expect(await ann.outcome({ ...create, token: ann.token })).toBe('ok');
  expect(await ann.outcome({ ...create, token: randomId() })).toBe('too-many-rooms');
});
