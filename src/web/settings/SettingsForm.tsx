import type { ReactNode } from 'react';
import { useText } from '../text/use-text.ts';
import { SelectField, SwitchField } from '../ui/fields.tsx';
import { changeSettings, HAND_ORDERS, LANGUAGE_CHOICES, SPEEDS, THEMES, useSettings } from './settings.ts';

const SWITCHES = ['autoPass', 'childHelp', 'sound', 'largeCards', 'highContrast', 'shortcuts'] as const;
const CHOICES = { speed: SPEEDS, handOrder: HAND_ORDERS, theme: THEMES, language: LANGUAGE_CHOICES } as const;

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
