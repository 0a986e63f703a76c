import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import type { Reply } from '../../protocol/events.ts';
import type { TableSnapshot } from '../../protocol/table.ts';
import type { SeatView } from '../../rules/view.ts';
import { memoized, memoizedTurns } from '../memoized.ts';

const constantJson = memoized<object>(JSON.stringify);
const turnsJson = memoizedTurns((turn) => JSON.stringify(turn), ',');

/** An object that has at least one field, with further fields that are JSON already. */
function jsonWith(object: object, fields: string): string {
  return `${JSON.stringify(object).slice(0, -1)},${fields}}`;
}

function viewJson(view: SeatView): string {
  const { rules, opening, turns } = view;
  const fields = `"rules":${constantJson(rules)},"opening":${constantJson(opening)},"turns":[${turnsJson(turns)}]`;
  return jsonWith({ ...view, rules: undefined, opening: undefined, turns: undefined }, fields);
}

function snapshotJson(table: TableSnapshot): string {
  const fields = `"rules":${constantJson(table.rules)},"view":${table.view && viewJson(table.view)}`;
  return jsonWith({ ...table, rules: undefined, view: undefined }, fields);
}

function eventJson(data: [name: string, value: unknown]): string {
  return data[0] === 'table' ? `["table",${snapshotJson(data[1] as TableSnapshot)}]` : JSON.stringify(data);
}

function replyJson([reply]: [Reply]): string {
  const isSnapshotAlone = reply.ok && Object.keys(reply.value).length === 1;
  return isSnapshotAlone
    ? `[{"ok":true,"value":{"table":${snapshotJson(reply.value.table)}}}]`
    : JSON.stringify([reply]);
}

/** Socket.IO's own encoder searches each snapshot for binary data, and writes all of it anew. */
class TextEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, nsp, id = '', data } = packet;
    if (nsp === '/' && type === PacketType.EVENT) return [`${type}${id}${eventJson(data)}`];
    if (nsp === '/' && type === PacketType.ACK) return [`${type}${id}${replyJson(data)}`];
    return super.encode(packet);
  }
}

export const textParser = { Encoder: TextEncoder, Decoder };
