import { type ReactNode, useId } from 'react';

interface FieldProps<Value> {
  readonly label: string;
  /** A line under the field that says what it does. */
  readonly help?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface SelectProps<Value> extends FieldProps<Value> {
  readonly choices: readonly Value[];
  readonly nameOf: (choice: Value) => string;
}

export function SelectField<Value extends string | number>(props: SelectProps<Value>): ReactNode {
  const { label, help, value, onChange, choices, nameOf } = props;
  const id = useId();
  return (
    <div className="field inline">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        aria-describedby={help && `${id}-help`}
        value={value}
        onChange={(event) => onChange(choices[event.target.selectedIndex])}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function SwitchField({ label, help, value, onChange }: FieldProps<boolean>): ReactNode {
  const id = useId();
  return (
    <div className="field inline">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="switch"
        type="checkbox"
        aria-describedby={help && `${id}-help`}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

interface NumberProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
}

/** Reports NaN while the field is empty, so that the form can say what is missing. */
export function NumberField({ label, help, value, onChange, min, max }: NumberProps): ReactNode {
  const id = useId();
  return (
    <div className="field inline">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="number"
        inputMode="numeric"
        aria-describedby={help && `${id}-help`}
        min={min}
        max={max}
        value={Number.isNaN(value) ? '' : value}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}
