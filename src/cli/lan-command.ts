import { existsSync } from 'node:fs';

/** An installed package has no sources. */
const IN_CHECKOUT = existsSync(new URL('../../src', import.meta.url));

/** The command that opens the game to the home network, for someone who started it in the way that this was started. */
export function lanCommand(env = process.env, inCheckout = IN_CHECKOUT): string {
  if (env.npm_lifecycle_event === 'npx') return 'npx kings-corner --lan';
  // Not "npm start -- --lan": PowerShell drops the flag.
  return inCheckout ? 'npm run lan' : 'kings-corner --lan';
}
