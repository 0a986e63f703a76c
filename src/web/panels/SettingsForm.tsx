import type { ReactNode } from 'preact/compat';
import { changeSettings, SPEEDS, THEMES, useSettings } from '../data/settings/settings.ts';
import { HAND_ORDERS } from '../shared/cards/hand-order.ts';
import { isLanguage, LANGUAGE_CODES, LANGUAGES } from '../shared/text/languages.ts';
import { useText } from '../shared/text/use-text.ts';
import { SelectField, SwitchField } from '../shared/ui/fields.tsx';

const SWITCHES = ['autoPass', 'childHelp', 'sound', 'largeCards', 'highContrast', 'shortcuts'] as const;
const CHOICES = { speed: SPEEDS, handOrder: HAND_ORDERS, theme: THEMES } as const;

export function SettingsForm(): ReactNode {
  const text = useText().settings;
  const settings = useSettings();
  return (
    <div className="stack">
      {(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((name) => (
        <SelectField<string>
          key={name}
          label={text[name].label}
          choices={CHOICES[name]}
          nameOf={(choice) => (text[name].choices as Record<string, string>)[choice]}
          value={settings[name]}
          onChange={(value) => changeSettings({ [name]: value })}
        />
      ))}
      <SelectField
        label={text.language.label}
        choices={['auto', ...LANGUAGE_CODES]}
        nameOf={(choice) => (isLanguage(choice) ? LANGUAGES[choice].name : text.language.auto)}
        value={settings.language}
        onChange={(language) => changeSettings({ language })}
      />
      {SWITCHES.map((name) => (
        <SwitchField
          key={name}
          {...text[name]}
          value={settings[name]}
          onChange={(value) => changeSettings({ [name]: value })}
        />
      ))}
    </div>
  );
}
