/** The words of a dialog that asks before something is done. */
export interface Question {
  readonly title: string;
  readonly body: string;
  readonly confirm: string;
  readonly cancel?: string;
}
