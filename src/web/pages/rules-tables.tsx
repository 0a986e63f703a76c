import type { ReactNode } from 'preact/compat';
import type { Card } from '../../rules/cards.ts';
import { OPTION_NAMES, OPTIONS, type OptionName, PRESETS, presetRules } from '../../rules/options.ts';
import { cardValue } from '../../rules/scoring.ts';
import { type ChoiceOption, optionHelp, valueText } from '../shared/house-rules/option-text.ts';
import type { Catalog } from '../shared/text/en/index.ts';
import type { RulesPageText } from '../shared/text/en/rules-page.ts';
import { DataTable } from './DataTable.tsx';

export interface Texts {
  readonly text: Catalog;
  readonly words: RulesPageText;
}

const CLASSIC = presetRules('classic');
const PRESET_RULES = PRESETS.map((preset) => presetRules(preset));

function isChoice(option: OptionName): option is ChoiceOption {
  return 'values' in OPTIONS[option];
}

/** A row for each option on which the presets disagree. */
export function SourcesTable({ text, words }: Texts): ReactNode {
  const disputed = OPTION_NAMES.filter((option) => PRESET_RULES.some((rules) => rules[option] !== CLASSIC[option]));
  const rows = disputed.map((option) => ({
    name: text.options[option].label,
    cells: PRESET_RULES.map(({ [option]: value }) => {
      const number = option === 'target' && value === 0 ? words.sources.oneDeal : value;
      const name = isChoice(option) ? valueText(text, option, value).name : number;
      return value === CLASSIC[option] ? name : <strong key={option}>{name}</strong>;
    }),
  }));
  const columns = [words.sources.rule, ...PRESETS.map((preset) => text.options.presets[preset].name)];
  return <DataTable caption={words.sources.caption} columns={columns} rows={rows} />;
}

const SCORED_CARDS: readonly Card[] = ['KS', 'QS', 'JS', '7S', 'AS'];

export function ValuesTable({ text, words }: Texts): ReactNode {
  const rows = OPTIONS.scoring.values.map((scoring) => ({
    name: valueText(text, 'scoring', scoring).name,
    cells: SCORED_CARDS.map((card) => cardValue({ ...CLASSIC, scoring }, card)),
  }));
  const columns = [text.options.scoring.label, ...SCORED_CARDS.map((card) => card.slice(0, -1))];
  return <DataTable caption={words.scoring.caption} columns={columns} rows={rows} />;
}

export function Ours({ words, point }: { readonly words: RulesPageText; readonly point: string }): ReactNode {
  return (
    <p>
      <span className="tag">{words.ours}</span> {point}
    </p>
  );
}

function Values({ text, words, option }: Texts & { readonly option: OptionName }): ReactNode {
  if (!isChoice(option)) {
    const { min, max } = OPTIONS[option];
    return <p>{words.house.range(min, max, optionHelp(text, CLASSIC, option))}</p>;
  }
  return (
    <ul>
      {OPTIONS[option].values.map((value) => {
        const { name, help } = valueText(text, option, value);
        return (
          <li key={value}>
            <strong>{value === CLASSIC[option] ? words.house.usual(name) : name}.</strong> {help}
          </li>
        );
      })}
    </ul>
  );
}

export function HouseRule(props: Texts & { readonly option: OptionName }): ReactNode {
  const { text, words, option } = props;
  const { more, ours } = words.house.notes[option];
  return (
    <>
      <h3 id={`option-${option}`}>{text.options[option].label}</h3>
      <Values {...props} />
      <p>{more}</p>
      {ours && <Ours words={words} point={ours} />}
    </>
  );
}
