import type { HistoryText } from '../en/history.ts';
import type { FileProblem, Restored, Topic } from '../terms.ts';
import { MAX_BACKUP_BYTES } from '../terms.ts';
import { count, list } from './grammar.ts';

const topics: Record<Topic, string> = {
  settings: 'réglages',
  ruleSets: 'règles enregistrées',
  match: 'partie en cours',
  history: 'parties',
  evenings: 'soirées jeux',
  rooms: 'salons',
  puzzles: 'défis',
  daily: 'donnes du jour',
};

const problems: Record<Exclude<FileProblem['code'], 'damaged'>, string> = {
  'too-large': `Ce fichier dépasse ${MAX_BACKUP_BYTES / 1e6} Mo, plus qu’aucune sauvegarde.`,
  unreadable: 'Le fichier n’a pas pu être lu.',
  empty: 'Ce fichier est vide.',
  'unknown-file':
    'Ce n’est ni un relevé ni une sauvegarde des Rois aux quatre coins. Cherchez un fichier dont le nom commence par kings-corner.',
  'not-text': 'Cette sauvegarde est abîmée, ou a été réenregistrée autrement qu’en texte UTF-8 ou UTF-16.',
  broken: 'Cette sauvegarde est abîmée ou incomplète. Essayez de la copier à nouveau.',
  newer: 'Cette sauvegarde vient d’une version plus récente du jeu. Mettez le jeu à jour, puis importez-la à nouveau.',
  'no-room': 'Le stockage de ce navigateur est bloqué, ou trop plein pour la sauvegarde.',
  'library-unreadable':
    'Les parties de cet appareil sont illisibles pour l’instant : la sauvegarde ne peut pas s’y ajouter.',
};

function problem(found: FileProblem): string {
  if (found.code !== 'damaged') return `${problems[found.code]} Rien n’a été modifié.`;
  const item = found.item === null ? '' : ` (élément ${found.item})`;
  return `Cette sauvegarde est abîmée, à la rubrique « ${topics[found.topic]} »${item}. Rien n’a été modifié.`;
}

function restored({ topics: changed, newMatches }: Restored): string {
  if (changed.length === 0) return 'Cette sauvegarde n’apporte rien de nouveau à cet appareil.';
  const matches = newMatches > 0 ? count(newMatches, 'partie', 'parties') : 'la suite de vos parties';
  return `Importé : ${list(changed.map((topic) => (topic === 'history' ? matches : topics[topic])))}.`;
}

export const historyText: HistoryText = {
  title: 'Vos parties',
  matches: {
    title: 'Parties',
    none: 'Les parties que vous jouerez seront ici.',
    playOne: 'En jouer une',
    underWay: 'En cours',
    played: 'Jouées',
    youWon: 'Vous avez gagné',
    wonBy: (names) => `${list(names)} ${names.length > 1 ? 'ont' : 'a'} gagné`,
    unfinished: 'Inachevée',
    givenUp: 'Abandonnée',
    endedEarly: 'Écourtée',
    against: (names) => `Avec ${list(names)}`,
    between: (names) => list(names),
    kinds: { local: '', daily: 'Donne du jour', online: 'En ligne', imported: 'Importée', pad: 'Carnet' },
    deals: (deals) => count(deals, 'donne', 'donnes'),
    movesGone: 'Seul son résultat a été gardé',
    noDealYet: 'Aucune donne de cette partie n’est terminée : ses cartes restent cachées.',
    playOn: 'Continuer',
    openPad: 'Ouvrir le carnet',
    replay: 'Revoir',
    review: 'Analyser',
    download: 'Enregistrer en .kic',
    versions: {
      count: (versions) => `${versions} versions`,
      help: 'Cette partie s’est poursuivie autrement sur un autre appareil. Chaque version est gardée, et celle du haut compte.',
      finished: 'Terminée',
      use: (version) => `Choisir : ${version}`,
    },
    forget: {
      title: 'Supprimer cette partie ?',
      body: (lost) =>
        ({
          nothing: 'Elle sortira aussi de vos statistiques. Vous gardez votre cote et vos trophées.',
          deal: 'Elle sortira aussi de vos statistiques. Pour votre cote, la donne commencée compte comme perdue.',
          day: 'Vous avez commencé l’unique essai de ce jour : il compte comme perdu, pour ce jour et pour votre cote.',
        })[lost],
      confirm: 'Supprimer',
    },
    more: (left) => `Voir plus (${count(left, 'partie', 'parties')})`,
  },
  statistics: {
    title: 'Statistiques',
    none: 'Terminez une donne, et vos résultats seront ici.',
    adding: 'Décompte de vos parties…',
    yours: 'Vos parties',
    played: 'Jouées',
    won: 'Gagnées',
    share: 'Réussite',
    streak: 'Série en cours',
    bestStreak: 'Meilleure série',
    dealsWon: (won, played) => `Vous avez gagné ${count(won, 'donne', 'donnes')} sur ${played.toLocaleString('fr')}.`,
    opponent: 'Contre',
    people: 'Joueurs en ligne',
    tableOf: (players) => count(players, 'joueur', 'joueurs'),
    how: 'Une partie est rangée sous son adversaire le plus fort, et compte comme perdue si vous l’abandonnez. Les parties importées, jouées sur un appareil partagé ou notées au carnet ne comptent pas ici.',
    headToHead: 'Face-à-face',
    wonOf: { matches: 'Parties gagnées', deals: 'Donnes gagnées' },
    outOf: (played) => `sur ${played.toLocaleString('fr')}`,
    moreRivalries: (left) => `Voir plus (${count(left, 'duel', 'duels')})`,
    headToHeadHow: 'D’après les noms : en ligne, sur un appareil partagé et au carnet.',
  },
  rating: {
    title: 'Votre cote',
    notYet: (deals) => `Elle est provisoire : terminez encore ${count(deals, 'donne', 'donnes')} contre des robots.`,
    how: (deals) =>
      `D’après ${count(deals, 'donne', 'donnes')} contre des robots. Elle monte surtout quand vous battez plus fort que vous. Gagner avec un indice ne la fait pas monter.`,
    unfinished: (deals) =>
      deals === 1
        ? 'Une donne en cours compte comme perdue tant qu’elle n’est pas terminée.'
        : `${deals} donnes en cours comptent comme perdues tant qu’elles ne sont pas terminées.`,
    change: (from, to, since) => `De ${from} à ${to} depuis le ${since}`,
  },
  files: {
    title: 'Fichiers',
    open: 'Ouvrir un relevé ou une sauvegarde',
    openHelp: 'Un relevé .kic contient une partie. Une sauvegarde s’ajoute à ce qui est ici, sans rien effacer.',
    choose: 'Choisir un fichier',
    checking: 'Vérification du fichier…',
    restored,
    seeMatches: 'Voir les parties',
    problem,
    backUp: 'Sauvegarder ou transférer',
    backUpHelp:
      'Vos parties, vos réglages et vos progrès ne sont que sur cet appareil. Enregistrez-les en un fichier, pour les mettre à l’abri ou les ouvrir ailleurs. Les places aux tables en ligne n’y sont pas.',
    export: 'Tout exporter',
  },
};
