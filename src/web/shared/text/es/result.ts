import type { Catalog } from '../en/index.ts';
import { capitalized, grammarOf } from '../grammar/grammar.ts';
import type { Actor } from '../terms/actor.ts';

const { count, list } = grammarOf('es');

function won(winners: readonly Actor[], what: string): string {
  if (winners.length > 1) return `Empate en la ${what}: ${list(winners.map((who) => (who.isYou ? 'tú' : who.name)))}`;
  return winners[0].isYou ? capitalized(`ganas la ${what}`) : `${winners[0].name} gana la ${what}`;
}

export const result: Catalog['result'] = {
  dealWon: (winners) => won(winners, 'ronda'),
  matchWon: (winners) => `¡${won(winners, 'partida')}!`,
  lastDeal: (winners) => won(winners, 'última ronda'),
  standings: 'Totales',
  chipStandings: 'Fichas ganadas hasta ahora. Pagar al bote nunca las reduce.',
  details: 'Cómo se contó',
  outCheer: (who) => (who.isYou ? '¡Te quedaste sin cartas!' : `¡${who.name} se quedó sin cartas!`),
  skip: 'Toca para seguir',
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
  chipsWon: 'Fichas ganadas',
  nextDeal: 'Siguiente ronda',
  rematch: 'Revancha',
  review: 'Analizar',
};
