import { expect, test } from 'vitest';
import { lanCommand } from './lan-command.ts';

test.for([
  ['start', true, 'npm run lan'],
  [undefined, true, 'npm run lan'],
  ['npx', true, 'npx kings-corner --lan'],
  ['npx', false, 'npx kings-corner --lan'],
  [undefined, false, 'kings-corner --lan'],
] as const)('started by %s (in a checkout: %s), it is "%s"', ([event, inCheckout, command]) => {
  expect(lanCommand({ npm_lifecycle_event: event }, inCheckout)).toBe(command);
});
