import { expect, it } from 'vitest';
import { parseTableAddress } from './table-links.ts';

const token = '0123456789abcdef'.repeat(2);
const link = 'https://cards.example.org/#/table/CFHJKL';

it.each([
  [' cfh-jkl ', { code: 'CFHJKL' }],
  [`Come and play Kings in the Corner: ${link}.`, { code: 'CFHJKL' }],
  [`${link}/`, { code: 'CFHJKL' }],
  [`${link}/${token}`, { code: 'CFHJKL', token }],
  [`[12:03] Me: <${link}/${token}> mine`, { code: 'CFHJKL', token }],
  [`${link}/${token}`.toUpperCase(), { code: 'CFHJKL', token }],
  [`${link.replace('#', '%23')}/${token}`, { code: 'CFHJKL', token }],
  [`${link}/0123`, { code: 'CFHJKL', token: '0123' }],
  ['hello', null],
  ['https://cards.example.org/#/table/HELLO', null],
])('reads %s', (text, address) => expect(parseTableAddress(text)).toEqual(address));
