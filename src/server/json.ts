/** An object's JSON, with further fields that are JSON already. */
export function jsonWith(object: object, fields: string): string {
  const own = JSON.stringify(object).slice(1, -1);
  return own ? `{${own},${fields}}` : `{${fields}}`;
}
