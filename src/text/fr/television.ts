import type { Catalog } from '../en/index.ts';

export const television: Catalog['television'] = {
  open: 'Afficher sur télé ou tablette',
  help: 'Un grand écran peut montrer la table à tous, sans aucune main, pendant que chacun joue sur son téléphone.',
  qr: 'Code QR qui ouvre la table sur une tablette',
  typeIt: (address, button) =>
    `Scannez ceci avec une tablette. Sur une télé, ouvrez ${address}, entrez le code, et choisissez « ${button} ». En cours de partie, c’est dans le menu.`,
  showHere: 'Faire de cet écran la table',
  playHere: 'Jouer sur cet écran',
  fullScreen: 'Plein écran',
  scan: 'Scannez pour jouer',
  willStart: (host) => `${host} va lancer la partie.`,
};
