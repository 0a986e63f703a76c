import type { Catalog } from '../en/index.ts';
import { capitalized, grammarOf } from '../grammar/grammar.ts';
import type { Actor } from '../terms/actor.ts';
import { isReader } from './reader.ts';

const { count, list } = grammarOf('es');

function won(winners: readonly Actor[], what: string): string {
  if (winners.length > 1)
    return `Empate en la ${what}: ${list(winners.map((who) => (isReader(who) ? 'tú' : who.name)))}`;
  return isReader(winners[0]) ? capitalized(`ganas la ${what}`) : `${winners[0].name} gana la ${what}`;
}

export const result: Catalog['result'] = {
  dealWon: (winners) => won(winners, 'ronda'),
  matchWon: (winners) => `¡${won(winners, 'partida')}!`,
  lastDeal: (winners) => won(winners, 'última ronda'),
  standings: 'Totales finales',
  runningTotal: (total) => `Total ${total}`,
  show: 'Resultado',
  wentOut: 'Sin cartas',
  impasse: 'Todos pasaron sin nada que robar, así que gana la mano más baja.',
  penalty: (points) => count(points, 'punto', 'puntos'),
  jokerValue: 'Un comodín cuenta como un rey.',
  paid: (amount) => `Puso ${count(amount, 'ficha', 'fichas')} en el bote.`,
  tookPot: (chips) => `Se llevó ${count(chips, 'ficha', 'fichas')} del bote.`,
  potRule: 'Al bote va una ficha por cada carta en la mano, y diez más por cada rey.',
  potHolds: (amount) => `En el bote hay ${amount}.`,
  potWon: (amount) => `El bote de ${amount} es para quien gana la partida.`,
  deal: 'Ronda',
  total: 'Total',
  nextDeal: 'Siguiente ronda',
  rematch: 'Revancha',
  review: 'Analizar',
};
