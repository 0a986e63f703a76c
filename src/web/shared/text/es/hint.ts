import type { Reason } from '../../../../coach/reasons.ts';
import type { Move } from '../../../../rules/moves.ts';
import type { PileName } from '../../../../rules/piles.ts';
import type { Catalog } from '../en/index.ts';
import { grammarOf } from '../grammar/grammar.ts';
import { cards, theCard, thePile } from './cards.ts';

const { count } = grammarOf('es');

const fromPile = (pile: PileName): string => `de ${thePile(pile)}`.replace('de el', 'del');
const toPile = (pile: PileName): string => `a ${thePile(pile)}`.replace(/^a el/, 'al');

function move(made: Move): string {
  if (made.kind === 'end') return 'Termina tu turno';
  if (made.kind === 'card') return `Juega ${theCard(made.card)} en ${thePile(made.to)}`;
  return `Mueve el montón ${fromPile(made.from)} ${toPile(made.to)}`;
}

const PLAIN_REASONS = {
  'go-out': '¡Puedes quedarte sin cartas!',
  blocks: 'Así cierras un sitio: ahí no cabrá ninguna carta que no hayas visto.',
  safe: 'Encima no cabe ninguna carta que no hayas visto.',
  'fills-side': 'Si ese lado queda vacío, el siguiente jugador podrá poner cualquier carta.',
  'takes-place': 'Una carta que no has visto podría quitarte ese sitio.',
  'moves-pile': 'El montón entero cabe ahí.',
  'keep-joker': 'Guarda el comodín: más tarde podrá ser cualquier carta.',
  keep: 'El experto guardaría el resto para más tarde.',
  'nothing-to-play': 'No se puede jugar nada.',
};

function reason(why: Reason): string {
  switch (why.code) {
    case 'frees-side':
      return `Así liberas un lado para tu ${cards.name(why.card)}.`;
    case 'makes-place':
      return `Después podrás poner encima tu ${cards.name(why.card)}.`;
    case 'bridges':
      return `Después podrás poner encima el montón ${fromPile(why.from)}.`;
    case 'costly-king':
      return `Un rey que se queda en la mano cuesta ${count(why.points, 'punto', 'puntos')}.`;
    case 'sheds':
      return `Te quedas con ${count(why.left, 'carta', 'cartas')}.`;
    case 'keep-closed':
      return `Guarda ${theCard(why.card)}: si juegas esa carta, abres sitio a ${count(why.unseen, 'carta', 'cartas')} que no has visto.`;
    case 'keep-reserved':
      return `Guarda ${theCard(why.card)}: en su sitio no cabe ninguna carta que no hayas visto.`;
    case 'leave-pile':
      return `Ahora no cabe ninguna carta. El experto no movería el montón ${fromPile(why.from)}.`;
    default:
      return PLAIN_REASONS[why.code];
  }
}

export const hint: Catalog['hint'] = {
  button: 'Pista',
  hide: 'Ocultar la pista',
  thinking: 'Pensando…',
  failed: 'No se pudo cargar la ayuda. Revisa la conexión y pídela otra vez.',
  step: (number, steps) => `${number} de ${steps}.`,
  move,
  reason,
};
