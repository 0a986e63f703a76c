import type { Catalog } from '../en/index.ts';
import { count, list } from './grammar.ts';

export const app: Catalog['app'] = {
  name: 'Les Rois aux quatre coins',
  shortName: 'Quatre coins',
  rulesPage: 'fr/rules.html',
  strategyPage: 'fr/strategy.html',
  home: 'Accueil',
  back: 'Retour',
  close: 'Fermer',
  contents: 'Contenu',
  cancel: 'Annuler',
  retry: 'Réessayer',
  reload: 'Recharger',
  copy: 'Copier',
  copied: 'Copié',
  copyThis: 'Copiez ceci et envoyez-le',
  notFound: 'Il n’y a rien ici',
  notFoundHelp: 'Cette adresse ne fait pas partie du jeu. Le lien a peut-être été coupé.',
  crashed: 'Un problème est survenu',
  crashedHelp: 'Cet écran n’a pas pu s’afficher. Vos parties enregistrées sont intactes.',
};

export const home: Catalog['home'] = {
  play: 'Jouer',
  playDetail: (game, opponent) => `${game} avec ${opponent}`,
  resume: 'Continuer',
  moreUnderWay: (games) => `${count(games, 'autre partie', 'autres parties')} en cours`,
  games: { deal: 'Donne rapide', five: 'Cinq donnes', match: 'Partie classique', own: 'Vos règles' },
  change: 'Changer',
  familyDetail: 'En ligne, sur un appareil, avec un enfant, au carnet',
  more: 'Plus',
  daily: { open: 'Nouvelle', 'under-way': 'En cours', won: 'Gagnée', lost: 'Jouée' },
  streak: (days) => `${count(days, 'jour', 'jours')} de suite`,
  room: {
    title: 'Salon',
    here: (people) => `${people} ici`,
    toYourTable: 'Aller à votre table',
    youAreCalled: 'On vous appelle',
  },
  tables: {
    name: (code) => `Table ${code}`,
    title: 'Vos tables en ligne',
    with: (names) => `Avec ${list(names)}`,
    phases: { lobby: 'Pas commencée', playing: 'En cours', 'deal-over': 'Entre deux donnes', 'match-over': 'Terminée' },
    promised: { 'next-deal': 'Dès la prochaine donne', 'next-match': 'Dès la prochaine partie' },
    result: 'Voir le résultat',
    unsent: 'Coup pas encore envoyé',
    refused: 'Coup non compté',
    stale: 'Pas de connexion. Voici vos tables aux dernières nouvelles.',
    more: (tables) => count(tables, 'autre table', 'autres tables'),
  },
  guide: {
    title: 'Apprendre',
    learn: 'Une première partie, pas à pas.',
    rules: 'En images, avec les réponses aux questions courantes.',
    puzzles: 'Trouvez comment poser toutes vos cartes.',
    strategy: 'Ce que les bons joueurs font autrement.',
  },
  links: {
    learn: 'Apprendre à jouer',
    rules: 'Règles',
    daily: 'Donne du jour',
    puzzles: 'Défis',
    history: 'Vos parties',
    strategy: 'Stratégie',
  },
};

export const settings: Catalog['settings'] = {
  title: 'Réglages',
  speed: {
    label: 'Vitesse du jeu',
    choices: { slow: 'Lente', normal: 'Normale', fast: 'Rapide', instant: 'Immédiate' },
  },
  handOrder: { label: 'Ordre de la main', choices: { rank: 'Par valeur', color: 'Par couleur', dealt: 'Sans tri' } },
  theme: { label: 'Clair ou sombre', choices: { auto: 'Automatique', light: 'Clair', dark: 'Sombre' } },
  language: { label: 'Langue', auto: 'Automatique' },
  groups: { play: 'En jouant', look: 'Votre table', seeing: 'Voir et entendre' },
  oneTap: {
    label: 'Jouer d’un seul geste',
    help: 'Une carte ou une pile qui n’a qu’une place possible y va aussitôt.',
  },
  autoEnd: {
    label: 'Finir mon tour pour moi',
    help: 'Après un instant, s’il n’y a plus rien à jouer. Jamais quand on se partage cet appareil.',
  },
  leftHanded: { label: 'Pour gauchers', help: 'Place les boutons à gauche.' },
  felt: { label: 'Tapis', choices: { green: 'Vert', blue: 'Bleu', wine: 'Bordeaux', slate: 'Ardoise' } },
  back: {
    label: 'Dos des cartes',
    choices: { lattice: 'Treillis rouge', waves: 'Vagues bleues', stars: 'Étoiles violettes', dots: 'Pois orange' },
  },
  childHelp: {
    label: 'Aide aux jeunes joueurs',
    help: 'Montre en images ce qui se joue, et parle si le son est activé.',
  },
  sound: { label: 'Sons', help: 'Les cartes sur la table, et une note douce quand c’est à vous.' },
  largeCards: { label: 'Grandes cartes', help: 'Valeurs et symboles au plus grand, sur tous les écrans.' },
  highContrast: {
    label: 'Contraste élevé',
    help: 'Table presque noire ; cadre et symboles creux sur les cartes rouges.',
  },
  shortcuts: { label: 'Raccourcis à une touche', help: 'À la table, la touche ? en donne la liste.' },
  credits:
    'Ni compte, ni publicité, ni pistage. Les figures sont d’Adrian Kennard, et les visages de Pablo Stanley (CC0). Le texte français a été écrit par un modèle d’IA.',
};

export const installText: Catalog['install'] = {
  title: 'Jouez partout',
  ready: 'Le jeu est enregistré sur cet appareil. Tout marche sans connexion, sauf les tables en ligne.',
  waiting: 'Le jeu n’est pas encore enregistré sur cet appareil : pour l’instant, il lui faut une connexion.',
  impossible: 'Ici, le jeu a besoin d’une connexion. Il ne s’enregistre sur l’appareil que depuis une adresse https.',
  install: 'Installer le jeu',
  byHand:
    'Pour lui donner son icône, choisissez Installer ou Sur l’écran d’accueil, dans le menu du navigateur ou sous Partager.',
};

export const embed: Catalog['embed'] = {
  wholeGame: 'Ouvrir le jeu complet',
  wrong: (parameter, value) => `Dans l’adresse de ce jeu, ${parameter} ne peut pas valoir « ${value} ».`,
  takes: (values) => `Choix possibles : ${values.join(', ')}.`,
};
