export const embed = {
  wholeGame: 'Open the full game',
  wrong: (parameter: string, value: string): string => `In this game’s address, ${parameter} cannot be “${value}”.`,
  takes: (values: readonly string[]): string => `The choices are: ${values.join(', ')}.`,
};
