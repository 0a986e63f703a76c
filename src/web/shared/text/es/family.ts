import type { Catalog } from '../en/index.ts';

export const family: Catalog['family'] = {
  title: 'Jugar en familia',
  online: { title: 'Jugar en línea', help: 'Cada cual en su teléfono, cerca o lejos.' },
  device: { title: 'En este dispositivo', help: 'Por turnos, pasándolo de mano en mano.' },
  child: { title: 'Con peques', help: 'Una ronda corta, con ayuda y rivales fáciles.' },
  pad: { title: 'Libreta de puntos', help: 'Para jugar con cartas de verdad: lleva la cuenta.' },
  help: 'Ayuda',
  helpFor: (name) => `Ayuda: ${name}`,
  helpMeans: 'Con ayuda, brillan las cartas que se pueden jugar y las pistas son sencillas.',
  gentleBots: 'Invita a un bot fácil',
  openHands: { label: 'Cartas a la vista', help: 'Las cartas se ven al llegar cada turno, sin taparlas para pasarlo.' },
};
