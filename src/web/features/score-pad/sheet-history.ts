import { redirectTo } from '../../shared/navigation/routing.ts';

let lastShown: string | null = null;

export function noteSheetShown(id: string): void {
  lastShown = id;
}

/** Goes back where it can, or the phone's Back button would have to pass one copy of the sheet for every deal. */
export function returnToSheet(id: string): void {
  if (lastShown === id) history.back();
  else redirectTo('pad', id);
}
