import type { strategyPageText as english } from '../en/strategy-page.ts';

export const strategyPageText: typeof english = {
  title: 'Cómo ganar a Reyes en la esquina',
  summary:
    'Siete consejos de siempre, puestos a prueba en miles de juegos. En resumen: mira en cada turno si puedes quedarte sin cartas y no abras montones a los demás. En una partida de cuatro, suelta los reyes y juega lo que puedas.',
  reading: {
    title: 'Cómo leer las cifras',
    body: (deals, matches) =>
      `Para cada consejo, un bot que lo sigue jugó contra bots que no se diferencian de él en nada más: ${deals} rondas sueltas y ${matches} partidas a 25 por cada tamaño de mesa, con las reglas clásicas, y cada bot pasó por todos los asientos con las mismas cartas. Todos se quedaban sin cartas en cuanto podían, y ninguno guardaba cartas una vez agotado el mazo.`,
    share:
      'La cifra dice cuántas veces ganó el bot que sigue el consejo. Un consejo que no cambia nada da un 50 % con dos jugadores y un 25 % con cuatro. El ± es el margen de error, con un 95 % de confianza.',
  },
  tips: {
    save: {
      title: '«Guarda una carta para el montón que solo tú puedes usar»',
      answer: 'Cierto, y es el mejor consejo de todos.',
      body: 'Sobre un 8 negro cabe uno de los dos sietes rojos. Si tienes uno, y el otro está en la mesa o también en tu mano, nadie más puede tener una carta para ese sitio. Guarda la carta: el montón sigue cerrado para los demás y podrás jugarla en tu último turno. La excepción es la partida de cuatro, donde las rondas son cortas y las cartas que se te quedan van sumando.',
      test: 'Un bot guardaba esas cartas hasta poder terminar. Los demás lo jugaban todo.',
    },
    'never-hold': {
      title: '«Nunca te guardes una carta que puedas jugar»',
      answer: 'Falso, salvo en una partida de cuatro.',
      body: 'Cada carta que juegas es un peldaño para otro. Con dos jugadores, hasta un bot que se limitaba a guardar sus cartas hasta poder terminar ganó dos rondas de cada tres. En una partida de cuatro pesan más los puntos de castigo, y sale mejor jugar lo que puedas.',
      test: 'Un bot lo jugaba todo. Los demás solo jugaban reyes, movían montones y llenaban huecos hasta poder terminar.',
    },
    count: {
      title: '«Cuenta las cartas que ya están en la mesa»',
      answer: 'Cierto.',
      body: 'Llena un hueco con una carta sobre la que quepan pocas de las que no has visto. En una ronda se gana poco, pero la ventaja crece a lo largo de una partida. Contando descubres también los montones que solo tú puedes usar.',
      test: 'Un bot llenaba los huecos con la carta sobre la que cabían menos cartas no vistas. Los demás usaban su carta más alta.',
    },
    'fill-low': {
      title: '«Llena los huecos con una carta baja, no con una alta»',
      answer: 'Cierto, sobre todo con cuatro jugadores.',
      body: 'Una carta baja deja a los demás poco donde jugar. Pero mira antes si puedes terminar: para eso suele hacer falta una carta alta en el hueco, con tus otras cartas encima.',
      test: 'Un bot llenaba los huecos con su carta más baja, y los demás con la más alta.',
    },
    'piles-first': {
      title: '«Mueve los montones antes de llenar los huecos»',
      answer: 'En la práctica da igual.',
      body: 'Casi siempre se pueden hacer las mismas jugadas en un orden o en el otro. Lo que importa es ver que el montón se puede mover antes de terminar el turno.',
      test: 'Un bot movía primero los montones. Los demás llenaban los huecos que ya había y después movían los montones.',
    },
    'kings-early': {
      title: '«Suelta pronto los reyes»',
      answer: 'Cierto en una partida de cuatro, falso en una ronda suelta.',
      body: 'Un rey en una esquina abre un montón nuevo para todos, y siempre podrás jugarlo más tarde. Por eso guardarlo gana más rondas. Pero en una partida un rey en la mano cuesta diez puntos: con cuatro jugadores eso decide, y con dos más o menos anula la ventaja.',
      test: 'Un bot jugaba sus reyes enseguida. Los demás los guardaban hasta poder terminar.',
    },
    hurry: {
      title: '«Date prisa cuando a un rival le queden pocas cartas»',
      answer: 'Falso.',
      body: 'Las cartas que sueltas pueden ser justo las que ese rival espera. Las prisas hicieron perder rondas, y los puntos ahorrados no dieron más partidas.',
      test: 'Todos los bots guardaban cartas para los montones que solo ellos podían usar. Uno dejaba de hacerlo mientras un rival tuviera dos cartas o menos.',
    },
  },
  verdicts: { helps: 'Ayuda', hurts: 'Perjudica', unclear: 'Sin efecto claro' },
  test: 'Cómo se probó.',
  wins: 'Victorias',
  players: (count) => `${count} jugadores`,
  contests: { deals: 'Rondas sueltas', matches: 'Partidas' },
  lead: {
    title: '¿Ayuda salir primero?',
    answer: 'Un poco.',
    body: 'Entre bots que juegan todo lo que pueden, quien sale gana algunas rondas más de las que le tocarían. En una partida la salida va rotando, y con cuatro jugadores no queda ventaja.',
  },
  length: {
    title: '¿Qué acorta una ronda?',
    answer: 'Ser más jugadores y robar dos, mucho. Robar al principio, un turno.',
    body: 'Cuantas más cartas entran en juego, antes puede terminar alguien. Son los turnos de todos sumados, entre bots que juegan todo lo que pueden y roban una carta al principio, salvo que se diga otra cosa.',
    table: 'Mesa',
    turns: 'Turnos por ronda',
    cases: {
      two: '2 jugadores',
      'two-draw-last': '2 jugadores, robando al final',
      'two-draw-two': '2 jugadores, robando dos',
      three: '3 jugadores',
      four: '4 jugadores',
      'four-draw-last': '4 jugadores, robando al final',
      'four-draw-two': '4 jugadores, robando dos',
      six: '6 jugadores',
    },
  },
  more: { title: 'Practica', rules: 'Lee las reglas', puzzles: 'Busca la solución de los retos' },
};
