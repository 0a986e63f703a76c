/** Who did something. Many languages need other words for the reader. */
export interface Actor {
  readonly name: string;
  readonly isYou: boolean;
}
