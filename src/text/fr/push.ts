import type { Catalog } from '../en/index.ts';

export const push: Catalog['push'] = {
  open: 'Me prévenir à mon tour',
  openWhenOn: 'Notifications activées',
  title: 'Notifications',
  help: 'Quand vous ne regardez pas cette table, cet appareil peut vous dire que c’est à vous, et qui a gagné. Une notification ne montre aucune carte.',
  areOn:
    'Les notifications sont activées pour cette table. Si vous ne la regardez pas, vous en recevez une à votre tour et en fin de donne. Touchez-la pour revenir.',
  turnOn: 'Activer les notifications',
  turnOff: 'Couper les notifications',
  working: 'Un instant…',
  obstacles: {
    insecure:
      'Les navigateurs réservent les notifications aux adresses en https, et celle de ce jeu ne l’est pas. La personne qui gère le serveur peut y remédier.',
    'home-screen':
      'Un iPhone ou un iPad ne notifie que le jeu ajouté à son écran d’accueil. Pour y retrouver votre place :',
    'old-ios': 'Il faut iOS 16.4 ou plus récent. Voyez Réglages, Général, Mise à jour logicielle.',
    unsupported:
      'Ce navigateur n’a pas de notifications. Si c’est une fenêtre privée ou une messagerie, ouvrez votre lien personnel dans votre navigateur habituel.',
    blocked:
      'Les notifications de ce jeu sont bloquées. Autorisez-les dans les réglages du navigateur ou de l’appareil, puis revenez ici.',
  },
  failures: {
    'not-allowed': 'Le navigateur a besoin de votre accord. Réessayez, et choisissez Autoriser.',
    'no-service':
      'Le service de notifications de ce navigateur n’a pas répondu. Vérifiez la connexion, ou ouvrez votre lien personnel dans Chrome, Edge, Firefox ou Safari.',
    'no-server': 'Le serveur du jeu n’a pas répondu : rien n’a changé. Réessayez dans un instant.',
  },
  homeScreen: {
    copy: 'Copier mon lien personnel',
    add: 'Dans Safari, touchez Partager, puis Sur l’écran d’accueil.',
    paste: (field) =>
      `Ouvrez le jeu par sa nouvelle icône, choisissez de jouer en famille et en ligne, et collez le lien dans « ${field} ».`,
    turnOn: (button) => `Là, appuyez à nouveau sur « ${button} ».`,
  },
  words: {
    title: 'Votre partie avec {names}',
    yourTurn: 'C’est à vous.',
    youWonDeal: 'Vous avez gagné la donne !',
    youWonMatch: 'Vous avez gagné la partie !',
    wonDeal: '{names} a gagné la donne.',
    wonMatch: '{names} a gagné la partie.',
    sharedDeal: '{names} se partagent la donne.',
    sharedMatch: '{names} se partagent la partie.',
  },
};
