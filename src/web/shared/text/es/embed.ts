import type { Catalog } from '../en/index.ts';

export const embed: Catalog['embed'] = {
  wholeGame: 'Abrir el juego completo',
  wrong: (parameter, value) => `En la dirección de este juego, ${parameter} no puede ser «${value}».`,
  takes: (values) => `Las opciones son: ${values.join(', ')}.`,
};
