import type { ReactNode } from 'preact/compat';

interface Props {
  readonly caption: string;
  readonly columns: readonly string[];
  /** Each row has a cell for every column but the first, which holds its name. */
  readonly rows: readonly { readonly name: string; readonly cells: readonly ReactNode[] }[];
}

export function DataTable({ caption, columns, rows }: Props): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
    <section className="data-table" tabIndex={0} aria-label={caption}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {columns.slice(1).map((column, index) => (
                <td key={column}>{cells[index]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
