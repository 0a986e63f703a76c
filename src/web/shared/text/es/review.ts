import type { Opponents } from '../../../../coach/chance.ts';
import type { Catalog } from '../en/index.ts';
import { grammarOf } from '../grammar/grammar.ts';

const { count } = grammarOf('es');

export const replay: Catalog['replay'] = {
  title: 'Repetición',
  missing: 'No se encuentra la partida',
  missingHelp: 'Esta partida no está guardada en este dispositivo. Si tienes su registro, puedes abrirlo.',
  deal: 'Ronda',
  dealNumber: (number) => `Ronda ${number}`,
  position: 'Momento de la ronda',
  moveOf: (move, moves) => `Jugada ${move} de ${moves}`,
  dealt: 'Se reparten las cartas',
  turnBack: 'Un turno atrás',
  moveBack: 'Una jugada atrás',
  moveOn: 'Una jugada adelante',
  turnOn: 'Un turno adelante',
  play: 'Reproducir',
  pause: 'Pausa',
  showHands: 'Mostrar todas las manos',
  hideHands: 'Ocultar las otras manos',
  hands: 'Manos',
  stockOrder: 'El mazo, desde arriba',
};

const opponents: Record<Opponents, string> = {
  casual: 'contra bots de nivel normal, que juegan todas las cartas que pueden',
  expert: 'contra rivales expertos',
};

export const review: Catalog['review'] = {
  title: 'Análisis',
  player: 'Jugador',
  working: 'Analizando la ronda…',
  failed: 'No se pudo cargar el análisis. Revisa la conexión.',
  outcome: { won: 'Victoria', shared: 'Victoria compartida', lost: 'Derrota', unfinished: 'Sin terminar' },
  noTurns: 'Este jugador no tuvo ningún turno en esta ronda, así que no hay nada que analizar.',
  graph: 'Probabilidad de ganar la ronda',
  assumes: (against) =>
    `Cada probabilidad usa solo lo que podías ver y supone que sigues jugando como el experto, ${opponents[against]}.`,
  turnAxis: 'Tus turnos',
  turn: (number) => `Turno ${number}`,
  figures: 'La gráfica en cifras',
  played: 'Jugaste',
  better: 'Mejor',
  afterPlayed: 'Tras tu turno',
  afterBest: 'Tras el mejor turno',
  ledger: {
    title: '¿Las cartas o el juego?',
    par: 'Probabilidad antes de repartir',
    dealt: 'El reparto',
    drawn: 'Lo robado, y las cartas y el juego de los demás',
    play: 'Tu juego',
    result: 'Resultado',
    latest: 'Última probabilidad',
    unit: 'Los cambios son puntos de probabilidad de ganar.',
  },
  verdict: {
    clean: 'Con tu juego no regalaste casi nada.',
    rescued: 'Ganaste, aunque jugando mejor habrías necesitado menos suerte.',
    cards: 'Las cartas pesaron más que tu juego.',
    play: 'Tu juego pesó más que las cartas.',
  },
  missedOuts: 'Ocasiones perdidas de quedarte sin cartas',
  costliest: 'Los turnos que más costaron',
  noLessons: 'Ningún turno costó mucho y no dejaste pasar ninguna ocasión de ganar. ¡Bien jugado!',
  couldGoOut: 'podías quedarte sin cartas',
  cost: (points) => `costó ${count(points, 'punto', 'puntos')} de probabilidad`,
  riskedMatch: 'puso en riesgo la partida',
  chanceIs: (chance) => `${chance} de ganar la ronda`,
  holding: (points) => `${count(points, 'punto', 'puntos')} de castigo en la mano`,
  noMove: 'Ninguna jugada',
  pileOf: (bottom) => `Montón ${bottom}`,
  space: (isCorner) => (isCorner ? 'esquina' : 'hueco'),
  why: 'Por qué, paso a paso',
  tryAgain: 'Probar otra vez',
  seeInReplay: 'Ver en la repetición',
  retryTitle: (turn) => `Turno ${turn} otra vez`,
  backToMatch: 'Volver a la partida',
  backToReview: 'Volver al análisis',
};
