import type { Catalog } from '../en/index.ts';

export const app: Catalog['app'] = {
  name: 'Reyes en la esquina',
  rulesPage: 'es/rules.html',
  strategyPage: 'es/strategy.html',
  home: 'Inicio',
  back: 'Volver',
  close: 'Cerrar',
  cancel: 'Cancelar',
  retry: 'Reintentar',
  reload: 'Recargar',
  copy: 'Copiar',
  copied: 'Copiado',
  copyThis: 'Copia esto y envíalo',
  notFound: 'Aquí no hay nada',
  notFoundHelp: 'Esta dirección no es parte del juego. Quizá el enlace llegó cortado.',
  crashed: 'Algo salió mal',
  crashedHelp: 'No se pudo mostrar esta pantalla. Tus partidas guardadas están a salvo.',
};
