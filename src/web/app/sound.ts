import { settingsStore } from '../data/settings/settings.ts';
import { setMuted } from '../shared/sound/sounds.ts';

export function followSoundSetting(): void {
  const apply = (): void => setMuted(!settingsStore.get().sound);
  apply();
  settingsStore.subscribe(apply);
}
