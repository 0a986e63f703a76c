import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where this user's programs keep their data, so that tables are found again from any working folder. */
export function defaultDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'kings-corner');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'kings-corner');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'kings-corner');
}
